// Code generated from bindings/api.json. DO NOT EDIT.

package karat

// MaxFileSize is the largest file that is read whole, in bytes.
const MaxFileSize = 1073741824

// FileExists reports whether path names a file.
func FileExists(path string) (bool, error) {
	engine := beginCall()
	defer engine.end()
	result := engine.karatFileExists(stringToC(path, engine))
	return result, engine.takeError()
}

// ReadFile returns a file's bytes.
func ReadFile(path string) ([]byte, error) {
	engine := beginCall()
	defer engine.end()
	result := engine.karatReadFile(stringToC(path, engine))
	return result.toGo(), engine.takeError()
}

// ReadTextFile returns a UTF-8 file's text, without its byte-order mark.
func ReadTextFile(path string) (string, error) {
	engine := beginCall()
	defer engine.end()
	result := engine.karatReadTextFile(stringToC(path, engine))
	return result.toGo(), engine.takeError()
}

// WriteFile writes a file, making its folders. A failure or a crash leaves the earlier file whole.
func WriteFile(path string, bytes []byte) error {
	engine := beginCall()
	defer engine.end()
	engine.karatWriteFile(stringToC(path, engine), copyToC(engine, bytes))
	return engine.takeError()
}

// WriteTextFile writes text as WriteFile does.
func WriteTextFile(path string, text string) error {
	engine := beginCall()
	defer engine.end()
	engine.karatWriteTextFile(stringToC(path, engine), stringToC(text, engine))
	return engine.takeError()
}

// JoinPath returns path as seen from folder, with forward slashes and with "." and ".." resolved.
// An absolute path ignores the folder.
func JoinPath(folder string, path string) (string, error) {
	engine := beginCall()
	defer engine.end()
	result := engine.karatJoinPath(stringToC(folder, engine), stringToC(path, engine))
	return result.toGo(), engine.takeError()
}

// AbsolutePath returns path as seen from the working directory, in the form that JoinPath gives.
func AbsolutePath(path string) (string, error) {
	engine := beginCall()
	defer engine.end()
	result := engine.karatAbsolutePath(stringToC(path, engine))
	return result.toGo(), engine.takeError()
}
