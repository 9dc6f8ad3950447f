internal import CRasterKernels
import ShapeSystem

/// Which pixel loops to run. All give the same bytes.
package enum KernelSet: Sendable, CaseIterable {
    case portable
    /// At most AVX2.
    case narrow
    /// The best that this processor has.
    case fastest

    /// `fastest`, unless the environment holds `SHAPE_SIMD=off`.
    package static let preferred: KernelSet =
        environmentVariable("SHAPE_SIMD") == "off" ? .portable : .fastest

    var table: RasterKernels {
        let wide: UnsafePointer<RasterKernels>? = self == .fastest ? avx512RasterKernels() : nil
        return (wide ?? (self == .portable ? nil : avx2RasterKernels()) ?? portableRasterKernels()).pointee
    }
}
