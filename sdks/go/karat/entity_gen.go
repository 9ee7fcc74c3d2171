// Code generated from bindings/api.json. DO NOT EDIT.

package karat

// Entity is a thing in a world. The default is null. Using one that was despawned is an error, even
// after its place has been reused.
type Entity uint64

// NoEntity is the null [Entity].
const NoEntity Entity = 0
