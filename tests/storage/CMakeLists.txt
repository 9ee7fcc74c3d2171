karat_test(storage karat_storage)
