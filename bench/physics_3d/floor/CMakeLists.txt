# A program of its own, since all that links Jolt is compiled for AVX2.
karat_bench(physics_3d_floor karat_core Jolt::Jolt)
