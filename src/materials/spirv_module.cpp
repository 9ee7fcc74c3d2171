#include "materials/spirv_module.hpp"

#include "core/as_text.hpp"

namespace karat {

std::string SpirvModule::Instruction::text(std::size_t index) const {
    const std::string_view bytes =
        as_text(std::as_bytes(operands.subspan(std::min(index, operands.size()))));
    return std::string(bytes.substr(0, bytes.find('\0')));
}

SpirvModule::SpirvModule(Shader& shader) {
    constexpr std::size_t header_size = 5;
    if (shader.spirv.size() < header_size || shader.spirv[0] != spv::MagicNumber) {
        shader.fail("it is not SPIR-V");
    }
    for (std::span rest = std::span(shader.spirv).subspan(header_size); !rest.empty();) {
        const std::size_t length = rest[0] >> spv::WordCountShift;
        if (length == 0 || length > rest.size()) {
            shader.fail("it is damaged, or has been cut short");
        }
        instructions_.push_back(
            {static_cast<spv::Op>(rest[0] & spv::OpCodeMask), rest.subspan(1, length - 1)});
        index(instructions_.back(), shader);
        rest = rest.subspan(length);
    }
}

void SpirvModule::index(const Instruction& instruction, const Shader& shader) {
    using spv::Op;
    const Op op = instruction.op;
    if (op == Op::OpName) {
        names_[{instruction[0], whole}] = instruction.text(1);
    } else if (op == Op::OpMemberName) {
        names_[{instruction[0], instruction[1]}] = instruction.text(2);
    } else if (op == Op::OpDecorate || op == Op::OpMemberDecorate) {
        const bool of_member = op == Op::OpMemberDecorate;
        if (instruction.operands.size() < (of_member ? 3U : 2U)) {
            shader.fail("it is damaged");
        }
        decorations_[{instruction[0], of_member ? instruction[1] : whole,
                      instruction[of_member ? 2 : 1]}] = &instruction.operands.back();
    } else if (op >= Op::OpTypeVoid && op <= Op::OpTypeFunction) {
        definitions_[instruction[0]] = instruction;
    } else if (op == Op::OpConstant) {
        definitions_[instruction[1]] = instruction;
    }
}

SpirvModule::Instruction SpirvModule::definition(Id id) const {
    const auto found = definitions_.find(id);
    return found != definitions_.end() ? found->second : Instruction();
}

std::string SpirvModule::name(Id id, std::uint32_t member) const {
    const auto found = names_.find({id, member});
    return found != names_.end() ? found->second : "";
}

std::uint32_t* SpirvModule::decoration(Id id, spv::Decoration kind, std::uint32_t member) const {
    const auto found = decorations_.find({id, member, static_cast<std::uint32_t>(kind)});
    return found != decorations_.end() ? found->second : nullptr;
}

} // namespace karat
