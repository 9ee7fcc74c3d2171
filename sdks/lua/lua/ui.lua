-- Whole trees of widgets from nested tables, with layout and callbacks beside the other fields.
local karat, errors, native = ...
local Ui = karat.Ui

local LAYOUT_FIELDS = native.fields_of("Layout")

--- Sorts the named options into a WidgetDef, and returns the callbacks by their kinds.
local function apply(options, def)
    local callbacks = {}
    def.layout = errors.copy_table(options.layout or def.layout or {}, "a widget's layout")
    for key, value in pairs(options) do
        if LAYOUT_FIELDS[key] then
            def.layout[key] = value
        elseif type(key) == "string" and key:find("^on_") then
            callbacks[key:sub(4)] = value
        elseif type(key) == "string" and key ~= "layout" then
            def[key] = value
        end
    end
    return callbacks
end

local function listen(ui, widget, callbacks)
    for kind, callback in pairs(callbacks) do
        Ui.on(ui, widget, kind, callback)
    end
end

--- A child may also be a list of children, or false, which leaves it out.
local function build_children(ui, parent, list, first)
    for index = first, #list do
        local child = list[index]
        if type(child) == "table" and type(child[1]) ~= "string" then
            build_children(ui, parent, child, 1)
        elseif child then
            Ui.build(ui, parent, child)
        end
    end
end

function Ui:build(parent, tree)
    errors.expect(tree, "table", "Ui:build: tree")
    errors.expect(tree[1], "string", "Ui:build: a tree's first item, which is its kind,")
    local has_text = type(tree[2]) == "string"
    local def = { text = has_text and tree[2] or nil }
    local callbacks = apply(tree, def)
    local widget = Ui.add(self, parent, tree[1], def)
    listen(self, widget, callbacks)
    build_children(self, widget, tree, has_text and 3 or 2)
    return widget
end

function Ui:change(widget, options)
    errors.expect(options, "table", "Ui:change: options")
    local def = Ui.def(self, widget)
    local callbacks = apply(options, def)
    Ui.set_def(self, widget, def)
    listen(self, widget, callbacks)
end
