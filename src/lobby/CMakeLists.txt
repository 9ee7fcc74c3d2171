karat_module(lobby PUBLIC karat_transport PRIVATE karat_unicode)
