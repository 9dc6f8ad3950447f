import CDeflate

extension [UInt8] {
    /// As a zlib stream.
    package var compressed: [UInt8] {
        guard let compressor = libdeflate_alloc_compressor(6) else { fatalError("out of memory") }
        defer { libdeflate_free_compressor(compressor) }
        let bound: Int = libdeflate_zlib_compress_bound(compressor, count)
        return [UInt8](unsafeUninitializedCapacity: bound) {
            $1 = libdeflate_zlib_compress(compressor, self, count, $0.baseAddress, bound)
        }
    }
}
