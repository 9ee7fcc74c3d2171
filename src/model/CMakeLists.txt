karat_module(model
  PUBLIC karat_assets
  PRIVATE karat_image nlohmann_json::nlohmann_json tinygltf::headers draco::draco
          meshoptimizer::meshoptimizer tinyobjloader::tinyobjloader)

# It holds all of tinygltf, which is slow to compile and takes little of a load's time.
set_source_files_properties(gltf_json.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:Clang,AppleClang>:-Oz>")
