// Code generated from bindings/api.json. DO NOT EDIT.

internal import CKarat

/// The largest file that is read whole, in bytes.
public let maxFileSize: UInt64 = 1073741824

/// Whether `path` names a file.
public func fileExists(_ path: String) throws -> Bool {
    let scratch = Scratch.begin()
    defer { scratch.end() }
    let result = try karat_file_exists(scratch.text(path))
    try Engine.check()
    return result
}

/// A file's bytes.
public func readFile(_ path: String) throws -> [UInt8] {
    let scratch = Scratch.begin()
    defer { scratch.end() }
    let result = try karat_read_file(scratch.text(path))
    try Engine.check()
    defer { karat_free(result.data) }
    return Engine.bytes(result.data, result.count)
}

/// A UTF-8 file's text, without its byte-order mark.
public func readTextFile(_ path: String) throws -> String {
    let scratch = Scratch.begin()
    defer { scratch.end() }
    let result = try karat_read_text_file(scratch.text(path))
    try Engine.check()
    defer { karat_free(result) }
    return Engine.text(result)
}

/// Writes a file, making its folders. A failure or a crash leaves the earlier file whole.
public func writeFile(_ path: String, bytes: [UInt8]) throws {
    let scratch = Scratch.begin()
    defer { scratch.end() }
    _ = try karat_write_file(scratch.text(path), scratch.copy(bytes), bytes.count)
    try Engine.check()
}

/// Writes text as `writeFile` does.
public func writeTextFile(_ path: String, text: String) throws {
    let scratch = Scratch.begin()
    defer { scratch.end() }
    _ = try karat_write_text_file(scratch.text(path), scratch.text(text))
    try Engine.check()
}

/// `path` as seen from `folder`, with forward slashes and with "." and ".." resolved. An
/// absolute path ignores the folder.
public func joinPath(_ folder: String, path: String) throws -> String {
    let scratch = Scratch.begin()
    defer { scratch.end() }
    let result = try karat_join_path(scratch.text(folder), scratch.text(path))
    try Engine.check()
    defer { karat_free(result) }
    return Engine.text(result)
}

/// `path` as seen from the working directory, in the form that `joinPath` gives.
public func absolutePath(_ path: String) throws -> String {
    let scratch = Scratch.begin()
    defer { scratch.end() }
    let result = try karat_absolute_path(scratch.text(path))
    try Engine.check()
    defer { karat_free(result) }
    return Engine.text(result)
}
