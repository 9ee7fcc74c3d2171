karat_test(flex karat_flex)
