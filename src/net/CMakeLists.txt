karat_module(net
  PUBLIC karat_ecs karat_input karat_lobby karat_transport
  PRIVATE karat_lz4 karat_unicode)
