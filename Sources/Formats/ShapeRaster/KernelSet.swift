internal import CRasterKernels
import ShapeSystem

/// Which pixel loops to run. All give the same bytes.
package enum KernelSet: Sendable, CaseIterable {
    case portable
    /// The best that this processor has.
    case fastest

    /// `fastest`, unless the environment holds `SHAPE_SIMD=off`.
    package static let preferred: KernelSet =
        environmentVariable("SHAPE_SIMD") == "off" ? .portable : .fastest

    var table: RasterKernels { ((self == .fastest ? avx2RasterKernels() : nil) ?? portableRasterKernels()).pointee }
}
