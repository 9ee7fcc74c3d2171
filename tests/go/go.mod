module karat-tests

go 1.26

require karat-engine v0.0.0

replace karat-engine => ../../sdks/go
