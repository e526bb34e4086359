#include "nn/dnnl_product.h"

#include <vector>

#include <dnnl.hpp>
#include <omp.h>

namespace wsdg::nn {
namespace {

using Memory = dnnl::memory;
using Type = Memory::data_type;
using Tag = Memory::format_tag;

const dnnl::engine& processor() {
    // Each call stays on its own thread, and OpenMP keeps this setting by thread.
    omp_set_num_threads(1);
    static const dnnl::engine engine(dnnl::engine::kind::cpu, 0);
    return engine;
}

Memory::desc shapeOf(std::size_t rows, std::size_t columns, Type type, Tag order = Tag::ab) {
    return {{static_cast<Memory::dim>(rows), static_cast<Memory::dim>(columns)}, type, order};
}

Memory borrowed(const Memory::desc& shape, const void* data) {
    return {shape, processor(), const_cast<void*>(data)};
}

Memory converted(Memory source, const Memory::desc& shape) {
    Memory target(shape, processor());
    dnnl::stream stream(processor());
    dnnl::reorder(source, target).execute(stream, source, target);
    stream.wait();
    return target;
}

}  // namespace

bool isNative(Precision precision) {
    const auto has = [](dnnl::cpu_isa wanted) {
        const auto bits = static_cast<unsigned>(wanted);
        return (static_cast<unsigned>(dnnl::get_effective_cpu_isa()) & bits) == bits;
    };
    if (precision == Precision::Bf16) return has(dnnl::cpu_isa::avx512_core_bf16);
    return precision == Precision::F32 || has(dnnl::cpu_isa::avx512_core_vnni) ||
           has(dnnl::cpu_isa::avx2_vnni);
}

struct DnnlProduct::Packed {
    std::size_t inputs;
    std::vector<float> bias;
    bool withGelu;
    Type givenType;
    Type inputType;
    Memory weights;

    /// A row count left open until run time would get oneDNN's slow reference code, so there is one
    /// primitive for each count, which oneDNN caches.
    dnnl::matmul::primitive_desc plan(std::size_t rows, const Memory::desc& weightShape) const {
        const auto input = shapeOf(rows, inputs, inputType);
        const auto biasShape = shapeOf(1, bias.size(), Type::f32);
        const auto output = shapeOf(rows, bias.size(), Type::f32);
        dnnl::post_ops after;
        dnnl::primitive_attr attributes;
        attributes.set_scratchpad_mode(dnnl::scratchpad_mode::user);
#if DNNL_VERSION_MAJOR >= 3
        if (withGelu) after.append_eltwise(dnnl::algorithm::eltwise_gelu_erf, 0, 0);
        attributes.set_post_ops(after);
        return {processor(), input, weightShape, biasShape, output, attributes};
#else
        if (withGelu) after.append_eltwise(1, dnnl::algorithm::eltwise_gelu_erf, 0, 0);
        attributes.set_post_ops(after);
        return {dnnl::matmul::desc(input, weightShape, biasShape, output), attributes, processor()};
#endif
    }
};

DnnlProduct::DnnlProduct(Precision precision, const void* weights, std::size_t inputs,
                         std::span<const float> bias, bool withGelu) {
    constexpr std::size_t usualRows = 256;
    const bool isInteger = precision == Precision::Int8;
    const Type floats = precision == Precision::Bf16 ? Type::bf16 : Type::f32;
    Packed packed{.inputs = inputs,
                  .bias = {bias.begin(), bias.end()},
                  .withGelu = withGelu,
                  .givenType = isInteger ? Type::u8 : Type::f32,
                  .inputType = isInteger ? Type::u8 : floats};
    const auto given = shapeOf(inputs, bias.size(), isInteger ? Type::s8 : Type::f32, Tag::ba);
    const auto open = shapeOf(inputs, bias.size(), isInteger ? Type::s8 : floats, Tag::any);
    packed.weights = converted(borrowed(given, weights), packed.plan(usualRows, open).weights_desc());
    packed_ = std::make_unique<const Packed>(std::move(packed));
}

DnnlProduct::~DnnlProduct() = default;

void DnnlProduct::apply(const void* input, std::size_t rows, float* output) const {
    const Packed& packed = *packed_;
    const auto plan = packed.plan(rows, packed.weights.get_desc());
    Memory source = borrowed(shapeOf(rows, packed.inputs, packed.givenType), input);
    if (packed.givenType != packed.inputType) source = converted(source, plan.src_desc());

    dnnl::stream stream(processor());
    dnnl::matmul(plan).execute(stream, {{DNNL_ARG_SRC, source},
                                        {DNNL_ARG_WEIGHTS, packed.weights},
                                        {DNNL_ARG_BIAS, borrowed(plan.bias_desc(), packed.bias.data())},
                                        {DNNL_ARG_DST, borrowed(plan.dst_desc(), output)},
                                        {DNNL_ARG_SCRATCHPAD, Memory(plan.scratchpad_desc(), processor())}});
    stream.wait();
}

}  // namespace wsdg::nn
