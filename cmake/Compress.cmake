# Compresses a program for the page, which inflates it with unzstd.wasm. Many hosts compress nothing
# but text, and Zstandard makes it a fifth smaller than the gzip that a browser could inflate.
#
#   cmake -DWASM=game.wasm -DCODE=game.code -P Compress.cmake
file(ARCHIVE_CREATE OUTPUT ${CODE} PATHS ${WASM} FORMAT raw COMPRESSION Zstd COMPRESSION_LEVEL 19)
