return {
    -- Where `karat serve` listens. The title screen can change it.
    service = "ws://127.0.0.1:7770",
    points_to_win = 5,
    transports = {},
}
