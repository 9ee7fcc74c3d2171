karat_module(scenes PUBLIC karat_render karat_input karat_ui)
