/// <reference lib="esnext.disposable" preserve="true" />
import "./dispose.js";

export * from "./generated/index.js";

export type { Handle } from "./codecs.js";
export { color, type ColorInit } from "./color.js";
export type { Column, EntityColumn, PartColumns, ReadonlyColumn } from "./column.js";
export type {
  Component,
  ComponentData,
  ComponentDataInit,
  ComponentId,
  ComponentIdInit,
  ComponentType,
  ComponentValue,
  Ref,
  ValueOf,
} from "./component.js";
export { Config, type Json } from "./config.js";
export { Entity } from "./entity.js";
export { KaratError } from "./errors.js";
export * as field from "./field.js";
export { Game } from "./game.js";
export { version } from "./generated/raw.js";
export { Playtest } from "./playtest.js";
export type { Batches, Entities } from "./query.js";
export { QueryRun } from "./query-run.js";
export type { Scene } from "./scene.js";
export { Schedule } from "./schedule.js";
export { component, type ComponentOptions, type Field, type Schema } from "./schema.js";
export type { Simulation } from "./simulation.js";
export { added, changed, having, optional, read, without } from "./terms.js";
export type { Asked, Batch, Row, Term } from "./terms.js";
export { Ui, type WidgetCallbacks, type WidgetOptions } from "./ui.js";
export { vec2, vec3 } from "./vectors.js";
export type { ColumnView, NumberViewInit } from "./views.js";
export { type BatchValue, World } from "./world.js";
