// The parts of the OBJ reader.
#pragma once

#include "model/reading.hpp"

#include <tiny_obj_loader.h>

namespace karat::model {

/// A line of an OBJ or MTL file, with those that continue it.
struct Statement {
    std::string_view keyword;
    /// Without spaces at either end, or a comment.
    std::string_view rest;
    std::int32_t line = 0;
};

void for_each_statement(std::string_view text, const std::function<void(const Statement&)>& visit);
/// Removes the first word of `text` and the spaces after it, and returns the word.
std::string_view take_word(std::string_view& text);

/// What tinyobjloader does not keep about a shape.
struct ShapeNote {
    std::size_t group = 0;
    /// That of its lines and points.
    std::int32_t material = none;
};

/// A file whose faces have not been cut into triangles, and whose indices are in range.
struct ObjFile {
    tinyobj::attrib_t vertices;
    std::vector<tinyobj::shape_t> shapes;
    /// A shape's name is its place in this.
    std::vector<ShapeNote> shape_notes;
    /// One for what precedes any `o` or `g`, and then one for each object or group.
    std::vector<std::string> group_names;
    /// What follows each `mtllib`.
    std::vector<std::string> libraries;
    /// What the shapes' material numbers stand for.
    std::vector<std::string> material_names;
    bool has_colors = false;
};

ObjFile parse_obj(Reading& reading);

/// Adds the materials to the model. Returns the index of each of `material_names`, or `none`.
std::vector<std::int32_t> read_obj_materials(Reading& reading, const ObjFile& file);

} // namespace karat::model
