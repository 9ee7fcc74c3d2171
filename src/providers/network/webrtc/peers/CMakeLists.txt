karat_module(network_peers PUBLIC karat_core)
