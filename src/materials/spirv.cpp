// Finds a SPIR-V shader's parameters, and moves them to the bindings that the renderer uses.
#include "materials/shader.hpp"
#include "materials/spirv_module.hpp"
#include "materials/toolchain.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace karat {

namespace {

using spv::Decoration;
using spv::Op;
using Id = SpirvModule::Id;
using Instruction = SpirvModule::Instruction;

struct Binding {
    std::uint32_t set;
    std::uint32_t index;

    friend bool operator==(Binding, Binding) = default;
};

constexpr std::uint32_t texture_set = 1;
constexpr Binding parameter_binding{2, 0};

constexpr std::string_view engine_prefix = "karat_";
/// Only a surface's shader has this input.
constexpr std::string_view surface_input = "karat_world_position";

/// What paint.glsl declares.
struct EngineInput {
    std::string_view name;
    Binding binding;
};
constexpr auto engine_inputs = std::to_array<EngineInput>({{"karat_view", {0, 0}},
                                                           {"karat_image", {texture_set, 0}},
                                                           {"karat_sampler", {texture_set, 1}}});

struct Resource {
    std::string name;
    Instruction type;
    std::uint32_t* set;
    std::uint32_t* index;

    void bind(Binding binding) const {
        *set = binding.set;
        *index = binding.index;
    }
};

/// Refuses what WebGL2 lacks.
void check_features(const SpirvModule& module, const Shader& shader) {
    using spv::Capability;
    constexpr std::array allowed{Capability::Matrix, Capability::Shader, Capability::ImageQuery};
    const auto refuse = [&](std::string_view feature) {
        shader.fail(fmt::format("it needs {}, which materials cannot use", feature),
                    "keep to what WebGL2 has", 0, ErrorCode::Unsupported);
    };
    std::int32_t entry_points = 0;
    bool has_main = false;
    for (const Instruction& instruction : module.instructions()) {
        if (instruction.op == Op::OpCapability &&
            std::ranges::count(allowed, static_cast<Capability>(instruction[0])) == 0) {
            refuse(fmt::format("SPIR-V's capability {}", instruction[0]));
        } else if (instruction.op == Op::OpExtension) {
            refuse(instruction.text(0));
        } else if (instruction.op == Op::OpEntryPoint) {
            ++entry_points;
            has_main =
                static_cast<spv::ExecutionModel>(instruction[0]) == spv::ExecutionModel::Fragment &&
                instruction.text(2) == "main";
        }
    }
    if (entry_points != 1 || !has_main) {
        shader.fail("it is not a fragment shader whose only entry point is `main`");
    }
}

/// Finds mistakes that are valid SPIR-V, but that wgpu or a driver cannot take or cannot explain.
void check_code(const SpirvModule& module, const Shader& shader) {
    std::map<Id, std::uint64_t> array_lengths;
    Id function = 0;
    Instruction previous;
    for (const Instruction& instruction : module.instructions()) {
        if (instruction.op == Op::OpTypeArray) {
            const std::uint64_t inner = std::max<std::uint64_t>(array_lengths[instruction[1]], 1);
            array_lengths[instruction[0]] = inner * module.definition(instruction[2])[2];
            shader.require_array_length(array_lengths[instruction[0]]);
        } else if (instruction.op == Op::OpFunction) {
            function = instruction[1];
        } else if (instruction.op == Op::OpReturnValue && previous.op == Op::OpUndef &&
                   previous[1] == instruction[0]) {
            const std::string name = module.name(function);
            shader.fail(fmt::format("the function '{}' can end without returning a value",
                                    name.substr(0, name.find('('))));
        }
        previous = instruction;
    }
}

class Reflection {
public:
    Reflection(const SpirvModule& module, Shader& shader) : module_(&module), shader_(&shader) {}

    void run() {
        shader_->is_surface =
            std::ranges::any_of(module_->instructions(), [&](const Instruction& instruction) {
                return instruction.op == Op::OpVariable &&
                       module_->name(instruction[1]) == surface_input;
            });
        for (const Instruction& instruction : module_->instructions()) {
            if (instruction.op == Op::OpVariable) {
                add_variable(instruction);
            }
        }
        std::ranges::sort(images_, {}, &Resource::name);
        for (const Resource& image : images_) {
            add_texture(image);
        }
        if (!samplers_.empty()) {
            shader_->fail(
                fmt::format("the sampler '{}' belongs to no texture", samplers_.front().name),
                "declare a sampler2D, or name the sampler of a texture NAME_sampler");
        }
    }

private:
    void add_variable(const Instruction& variable) {
        using spv::StorageClass;
        const Id id = variable[1];
        const std::string name = module_->name(id);
        switch (static_cast<StorageClass>(variable[2])) {
        case StorageClass::Output:
            check_output(id);
            return;
        case StorageClass::Input:
        case StorageClass::Private:
        case StorageClass::Function:
            return;
        case StorageClass::Uniform:
        case StorageClass::UniformConstant:
            break;
        default:
            shader_->fail_type(name);
        }
        const Resource resource{name, module_->definition(module_->definition(variable[0])[2]),
                                module_->decoration(id, Decoration::DescriptorSet),
                                module_->decoration(id, Decoration::Binding)};
        if (resource.set == nullptr || resource.index == nullptr) {
            shader_->fail(fmt::format("'{}' has no set or no binding", name));
        }
        if (!is_engine_input(resource)) {
            add_resource(resource);
        }
    }

    /// wgpu passes any other output on, and a driver may crash on it.
    void check_output(Id id) const {
        const std::uint32_t* location = module_->decoration(id, Decoration::Location);
        if (location == nullptr || *location != 0 ||
            module_->decoration(id, Decoration::Index) != nullptr) {
            shader_->fail("it has an output other than the colour at location 0");
        }
    }

    /// By name, since the compiler gives binding 0 to whatever the shader does not use.
    [[nodiscard]] bool is_engine_input(const Resource& resource) const {
        if (shader_->is_surface && resource.name.starts_with(engine_prefix)) {
            return true;
        }
        const bool is_stripped = resource.name.empty() && module_->name(resource.type[0]).empty();
        return std::ranges::any_of(engine_inputs, [&](const EngineInput& input) {
            return (is_stripped || resource.name == input.name) &&
                   Binding{*resource.set, *resource.index} == input.binding;
        });
    }

    void add_resource(const Resource& resource) {
        const Instruction& type = resource.type;
        if (type.op == Op::OpTypeStruct &&
            module_->decoration(type[0], Decoration::Block) != nullptr) {
            add_block(resource);
        } else if (type.op == Op::OpTypeSampler) {
            samplers_.push_back(resource);
        } else if (is_plain_image(type)) {
            images_.push_back(resource);
        } else {
            const std::string& name = resource.name;
            shader_->fail_type(name.empty() ? module_->name(type[0])
                                            : name.substr(0, std::min(name.rfind("_image"),
                                                                      name.rfind("_sampler"))));
        }
    }

    [[nodiscard]] bool is_plain_image(const Instruction& type) const {
        const auto [depth, arrayed, multisampled, sampled] =
            std::array{type[3], type[4], type[5], type[6]};
        return type.op == Op::OpTypeImage && is_float(module_->definition(type[1])) &&
               static_cast<spv::Dim>(type[2]) == spv::Dim::Dim2D && depth != 1 && arrayed == 0 &&
               multisampled == 0 && sampled == 1;
    }

    static bool is_float(const Instruction& type) {
        return type.op == Op::OpTypeFloat && type[1] == 32;
    }

    void require_name(const std::string& name) const {
        if (name.empty()) {
            shader_->fail("its parameters have no names", "compile it without stripping them");
        }
    }

    void add_texture(const Resource& image) {
        require_name(image.name);
        const auto sampler_of = [&](const std::string& name) {
            return std::ranges::find(samplers_, name + "_sampler", &Resource::name);
        };
        std::string name = image.name;
        if (name.ends_with("_image") && sampler_of(name) == samplers_.end()) {
            name.resize(name.rfind('_'));
        }
        const std::uint32_t slot = shader_->add_texture(name);
        image.bind({texture_set, 2 * slot});
        if (const auto sampler = sampler_of(name); sampler != samplers_.end()) {
            sampler->bind({texture_set, (2 * slot) + 1});
            samplers_.erase(sampler);
        }
    }

    void add_block(const Resource& block) {
        if (std::exchange(has_block_, true)) {
            shader_->fail("its parameters are in more than one block",
                          "declare them all as plain uniforms, or all in one block");
        }
        block.bind(parameter_binding);
        for (std::uint32_t member = 0; member + 1 < block.type.operands.size(); ++member) {
            shader_->add_numbers(member_of(block.type, member));
            // The 3D material's own values lead the block, and are not the game's to set.
            if (shader_->is_surface && member == 0) {
                shader_->parameters.pop_back();
            }
        }
    }

    [[nodiscard]] Parameter member_of(const Instruction& block, std::uint32_t member) const {
        Parameter parameter{{module_->name(block[0], member)}};
        require_name(parameter.name);
        const auto value_of = [&](Id id, Decoration kind, std::uint32_t index) {
            const std::uint32_t* value = module_->decoration(id, kind, index);
            return value != nullptr ? *value : 0;
        };
        parameter.place = value_of(block[0], Decoration::Offset, member);

        Instruction type = module_->definition(block[member + 1]);
        const bool is_array = type.op == Op::OpTypeArray;
        const std::uint32_t stride = value_of(type[0], Decoration::ArrayStride, SpirvModule::whole);
        if (is_array) {
            parameter.count = static_cast<std::int32_t>(module_->definition(type[2])[2]);
            type = module_->definition(type[1]);
        }
        const std::optional<ParameterType> known = parameter_type(type);
        const bool is_matrix = type.op == Op::OpTypeMatrix;
        const bool odd_matrix =
            is_matrix &&
            (value_of(block[0], Decoration::MatrixStride, member) != parameter_stride ||
             module_->decoration(block[0], Decoration::RowMajor, member) != nullptr);
        const bool odd_array = is_array && (known == ParameterType::Int ||
                                            stride != parameter_stride * (is_matrix ? type[2] : 1));
        if (!known || odd_matrix || odd_array) {
            shader_->fail_type(parameter.name);
        }
        parameter.type = *known;
        return parameter;
    }

    /// 0 unless it is a vector of floats.
    [[nodiscard]] std::uint32_t vector_length(const Instruction& type) const {
        return type.op == Op::OpTypeVector && is_float(module_->definition(type[1])) ? type[2] : 0;
    }

    [[nodiscard]] std::optional<ParameterType> parameter_type(const Instruction& type) const {
        using enum ParameterType;
        if (is_float(type)) {
            return Float;
        }
        if (type.op == Op::OpTypeInt && type[1] == 32) {
            return Int;
        }
        if (const std::uint32_t length = vector_length(type); length >= 2 && length <= 4) {
            return std::array{Vec2, Vec3, Vec4}[length - 2];
        }
        const std::uint32_t rows =
            type.op == Op::OpTypeMatrix ? vector_length(module_->definition(type[1])) : 0;
        if ((rows == 3 || rows == 4) && rows == type[2]) {
            return rows == 3 ? Mat3 : Mat4;
        }
        return std::nullopt;
    }

    const SpirvModule* module_;
    Shader* shader_;
    std::vector<Resource> images_;
    std::vector<Resource> samplers_;
    bool has_block_ = false;
};

} // namespace

Shader shader_from_spirv(SpirvWords words, std::string file) {
    Shader shader{.file = std::move(file), .spirv = std::move(words)};
    check_features(SpirvModule(shader), shader);
    try {
        shader.spirv = toolchain::validate_and_split(std::move(shader.spirv));
    } catch (const Error& error) {
        shader.fail(error.info().message, error.info().hint, 0, error.code());
    }
    const SpirvModule module(shader);
    Reflection(module, shader).run();
    check_code(module, shader);
    return shader;
}

} // namespace karat
