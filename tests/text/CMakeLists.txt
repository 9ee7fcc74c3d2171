karat_test(text karat_text)
