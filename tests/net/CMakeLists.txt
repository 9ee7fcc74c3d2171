karat_test(net karat_app karat_net karat_network_memory)
