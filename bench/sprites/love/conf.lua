function love.conf(config)
    config.window.width = 1920
    config.window.height = 1080
    config.window.vsync = 0
    config.modules.audio = false
    config.modules.sound = false
end
