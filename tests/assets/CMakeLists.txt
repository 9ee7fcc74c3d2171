karat_test(assets karat_assets)
