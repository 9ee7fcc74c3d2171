// Code generated from bindings/api.json. DO NOT EDIT.

package karat

// Asset is a map, sheet, material, clip, config or other asset, from Assets. The default is null.
type Asset uint64

// NoAsset is the null [Asset].
const NoAsset Asset = 0
