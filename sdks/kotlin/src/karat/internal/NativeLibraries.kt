package karat.internal

import java.io.IOException
import java.io.InputStream
import java.nio.file.Files
import java.nio.file.Path
import java.nio.file.StandardCopyOption.ATOMIC_MOVE
import java.nio.file.attribute.PosixFilePermission.GROUP_WRITE
import java.nio.file.attribute.PosixFilePermission.OTHERS_WRITE
import java.nio.file.attribute.PosixFilePermissions

private const val LIBRARY = "karat-jni"

/** From the JAR if it has libraries for this platform, and otherwise from `java.library.path`. */
internal fun loadNativeLibrary() {
    val platform = "${System.getProperty("os.name")}-${System.getProperty("os.arch")}".lowercase()
    val resources = "/karat/native/$platform"
    val index = resource("$resources/index.txt")?.reader()?.readLines()
    if (index == null) {
        System.loadLibrary(LIBRARY)
        return
    }
    // The index has a digest of all the libraries, and then the size and name of each.
    val folder = privateFolder(privateFolder(cacheFolder().resolve("karat-engine")).resolve(index[0]))
    for (line in index.drop(1)) {
        val (size, name) = line.split(' ', limit = 2)
        val file = folder.resolve(name)
        if (!Files.exists(file) || Files.size(file) != size.toLong()) unpack("$resources/$name", file)
    }
    System.load(folder.resolve(System.mapLibraryName(LIBRARY)).toString())
}

private fun resource(name: String): InputStream? = Memory::class.java.getResourceAsStream(name)

private fun cacheFolder(): Path = System.getenv("XDG_CACHE_HOME")?.let(Path::of)?.takeIf(Path::isAbsolute)
    ?: Path.of(System.getProperty("user.home"), ".cache").toAbsolutePath()

/** Code is run from it, so nobody else may be able to change it. */
private fun privateFolder(folder: Path): Path {
    Files.createDirectories(folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
    val isShared = Files.getPosixFilePermissions(folder).any { it == GROUP_WRITE || it == OTHERS_WRITE }
    if (isShared || Files.getOwner(folder) != Files.getOwner(Path.of("/proc/self"))) {
        throw IOException("another user can change $folder; remove it, or set XDG_CACHE_HOME to a folder of your own")
    }
    return folder
}

/** The file appears whole or not at all, also to a game that starts at the same time. */
private fun unpack(name: String, file: Path) {
    val partial = Files.createTempFile(file.parent, "unpacking", null)
    try {
        val source = resource(name) ?: throw IOException("the JAR lacks $name")
        source.use { Files.newOutputStream(partial).use(source::transferTo) }
        Files.move(partial, file, ATOMIC_MOVE)
    } finally {
        Files.deleteIfExists(partial)
    }
}
