//! The derive macros of `karat-engine`, which exports them.

#![deny(missing_docs)]

use heck::ToSnakeCase;
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Data, DeriveInput, Error, Fields, LitStr, Meta, Result, parse_macro_input};

/// Makes a struct a component, a resource or an event.
///
/// It must be `Copy` and `Default` and, unless it is empty, `#[repr(C)]` with named fields.
/// `#[component(name = "Other")]` changes the name that the engine knows it by, and
/// `#[component(presentation)]` keeps a resource or an event out of the simulation.
#[proc_macro_derive(Component, attributes(component))]
pub fn derive_component(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let input = parse_macro_input!(input as DeriveInput);
    component(&input)
        .unwrap_or_else(Error::into_compile_error)
        .into()
}

/// Lets a component's field hold an enum. Scene files name its variants in snake case.
///
/// It must be `Copy` and `#[repr(u8)]`, and its variants must have no fields and no numbers.
#[proc_macro_derive(Field)]
pub fn derive_field(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let input = parse_macro_input!(input as DeriveInput);
    field(&input)
        .unwrap_or_else(Error::into_compile_error)
        .into()
}

fn component(input: &DeriveInput) -> Result<TokenStream> {
    let ident = &input.ident;
    let Data::Struct(data) = &input.data else {
        return Err(Error::new(ident.span(), "a component must be a struct"));
    };
    if !input.generics.params.is_empty() {
        let message = "a component has one name, so it cannot be generic";
        return Err(Error::new(input.generics.span(), message));
    }
    if !data.fields.is_empty() {
        require_repr(input, "C")?;
    }

    let mut fields = Vec::new();
    for field in &data.fields {
        let Some(member) = &field.ident else {
            return Err(Error::new(field.span(), "a component's fields need names"));
        };
        let (name, ty) = (member.unraw().to_string(), &field.ty);
        let offset = quote!(::core::mem::offset_of!(Self, #member));
        fields.push(quote_spanned!(ty.span()=> ::karat::FieldLayout::of::<#ty>(#name, #offset)));
    }

    let Options {
        name,
        presentation,
        built_in,
    } = Options::of(input)?;
    Ok(quote! {
        // SAFETY: Every field is listed, with its own type and offset.
        unsafe impl ::karat::Component for #ident {
            const NAME: &'static str = #name;
            const FIELDS: &'static [::karat::FieldLayout] = &[#(#fields),*];
            const PRESENTATION: bool = #presentation;
            const BUILT_IN: bool = #built_in;
        }
    })
}

/// What `#[component(...)]` says.
struct Options {
    name: String,
    presentation: bool,
    built_in: bool,
}

impl Options {
    fn of(input: &DeriveInput) -> Result<Self> {
        let mut options = Self {
            name: input.ident.unraw().to_string(),
            presentation: false,
            built_in: false,
        };
        for attribute in &input.attrs {
            if !attribute.path().is_ident("component") {
                continue;
            }
            attribute.parse_nested_meta(|option| {
                if option.path.is_ident("name") {
                    options.name = option.value()?.parse::<LitStr>()?.value();
                } else if option.path.is_ident("presentation") {
                    options.presentation = true;
                } else if option.path.is_ident("built_in") {
                    options.built_in = true;
                } else {
                    return Err(option.error("expected `name = \"...\"` or `presentation`"));
                }
                Ok(())
            })?;
        }
        Ok(options)
    }
}

fn field(input: &DeriveInput) -> Result<TokenStream> {
    let ident = &input.ident;
    let Data::Enum(data) = &input.data else {
        return Err(Error::new(ident.span(), "only an enum can derive `Field`"));
    };
    require_repr(input, "u8")?;

    let mut names = Vec::new();
    for variant in &data.variants {
        if variant.discriminant.is_some() || !matches!(variant.fields, Fields::Unit) {
            let message = "the variants must count up from 0, with no fields and no numbers";
            return Err(Error::new(variant.span(), message));
        }
        names.push(variant.ident.unraw().to_string().to_snake_case());
    }
    let variants = data.variants.iter().map(|variant| &variant.ident);
    Ok(quote! {
        // A variant that only scene files make is not dead code.
        const _: &[#ident] = &[#(#ident::#variants),*];

        // SAFETY: It is one byte, and each number below the count of names is a variant.
        unsafe impl ::karat::Field for #ident {
            const TYPE: ::karat::FieldType = ::karat::FieldType::U8;
            const VARIANTS: &'static [&'static str] = &[#(#names),*];
        }
    })
}

/// Anything beside it, such as `packed` or `align`, would give a layout that is not the engine's.
fn require_repr(input: &DeriveInput, wanted: &str) -> Result<()> {
    let reprs: Vec<String> = input
        .attrs
        .iter()
        .filter_map(|attribute| match &attribute.meta {
            Meta::List(list) if list.path.is_ident("repr") => Some(list.tokens.to_string()),
            _ => None,
        })
        .collect();
    if reprs == [wanted] {
        return Ok(());
    }
    let message = format!("the engine shares its bytes, so it needs exactly `#[repr({wanted})]`");
    Err(Error::new(input.ident.span(), message))
}
