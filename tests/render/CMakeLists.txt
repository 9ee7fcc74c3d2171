karat_test(render karat_app)
