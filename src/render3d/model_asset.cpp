#include "render3d/model_asset.hpp"

#include "core/hash.hpp"
#include "core/memory_size.hpp"

namespace karat::render3d {

namespace {

model::Model read_model(LoadContext& context) {
    return context.has_suffix(".obj") ? model::read_obj(context) : model::read_gltf(context);
}

} // namespace

ModelAsset::ModelAsset(Resources& resources, model::Model read, model::Material plain)
    : model(std::move(read)), resources_(&resources), textures_(resources.renderer.gpu, model),
      plain_(std::move(plain)) {
    for (const model::Mesh& mesh : model.meshes) {
        meshes.emplace_back(mesh, model.materials.size());
    }
}

bool ModelAsset::activate(Activation& activation) {
    resources_->prepare();
    for (GpuMesh& mesh : meshes) {
        for (GpuPrimitive& primitive : mesh.primitives) {
            if (primitive.vertices) {
                continue;
            }
            if (activation.upload_budget <= 0) {
                return false;
            }
            activation.upload_budget -= primitive.upload(resources_->renderer.gpu);
        }
    }
    if (!textures_.upload(activation.upload_budget)) {
        return false;
    }
    finish(activation.registry);
    return true;
}

void ModelAsset::finish(AssetRegistry& registry) {
    for (const ErrorInfo& problem : model.problems) {
        registry.problems.report(hash_text(problem.file + problem.message),
                                 [&] { return Error(problem); });
    }
    materials.clear();
    for (const model::Material& material : model.materials) {
        materials.emplace_back(*resources_, material, textures_.maps_of(material));
    }
    materials.emplace_back(*resources_, plain_, textures_.maps_of(plain_));
    for (const GpuMesh& mesh : meshes) {
        for (const GpuPrimitive& primitive : mesh.primitives) {
            DrawMaterial& material = materials[primitive.material];
            material.prepare(primitive.source->elements, false);
            if (primitive.skin || primitive.morphs) {
                material.prepare(primitive.source->elements, true);
            }
        }
    }
    skins.clear();
    for (const model::Skeleton& skeleton : model.skins) {
        JointNames& skin = skins.emplace_back();
        for (const std::int32_t node : skeleton.joints) {
            skin.of_joint.push_back(
                skin.names.add(lasting_string(registry.world, model.nodes[node].name)));
        }
    }
}

std::size_t ModelAsset::memory_size() const {
    std::size_t size = capacity_bytes(model.nodes, model.materials, materials);
    for (const model::Mesh& mesh : model.meshes) {
        for (const model::Primitive& part : mesh.primitives) {
            size += capacity_bytes(part.vertices, part.skin, part.morphs, part.indices,
                                   part.outline_indices);
        }
    }
    for (const model::AnimationClip& animation : model.animations) {
        for (const model::Motion& motion : animation.motions) {
            size += capacity_bytes(motion.times, motion.values);
        }
    }
    return size;
}

void ModelAsset::restore(const AssetEntry& entry) {
    GpuProvider& gpu = resources_->renderer.gpu;
    for (GpuMesh& mesh : meshes) {
        for (GpuPrimitive& primitive : mesh.primitives) {
            primitive.upload(gpu);
        }
    }
    if (!textures_.empty()) {
        LoadContext context(resources_->renderer.assets.files, entry.path, false);
        model::Model again = read_model(context);
        ModelTextures fresh(gpu, again);
        textures_.take_pixels(fresh);
        std::int64_t unlimited = INT64_MAX;
        textures_.upload(unlimited);
    }
}

model::Material plain_material() {
    const Material3DDef usual;
    return {.metallic = usual.metallic, .roughness = usual.roughness};
}

Loader model_loader(Resources& resources) {
    const auto parse = [&resources](LoadContext& context) {
        return std::make_unique<ModelAsset>(resources, read_model(context),
                                            context.has_suffix(".obj") ? plain_material()
                                                                       : model::Material());
    };
    const auto magenta_cube = [&resources] {
        return std::make_unique<ModelAsset>(
            resources, model::model_of(model::build_primitive(model::cube_arrays({1, 1, 1}))),
            model::Material{.lighting = model::Lighting::Unlit, .color = {1, 0, 1, 1}});
    };
    return {.kind = std::string(ModelAsset::kind),
            .suffixes = {".gltf", ".glb", ".obj"},
            .parse = parse,
            .fallback = magenta_cube};
}

} // namespace karat::render3d
