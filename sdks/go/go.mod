module karat-engine

go 1.26
