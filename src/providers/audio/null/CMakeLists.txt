karat_module(audio_null PUBLIC karat_audio)
