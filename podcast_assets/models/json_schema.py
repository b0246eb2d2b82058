"""JSON Schema, as far as a model that fills one needs to know it."""

from typing import Any, NamedTuple

from podcast_assets.errors import PodcastError

JsonSchema = dict[str, Any]


class Field(NamedTuple):
    name: str
    schema: JsonSchema  # without its null option
    may_be_null: bool
    is_required: bool

    @property
    def options(self) -> list[Any]:
        return list(self.schema.get("enum") or ([self.schema["const"]] if "const" in self.schema else []))


def fields(schema: JsonSchema) -> list[Field]:
    required = schema.get("required", ())
    return [Field(name, *without_null(each), name in required) for name, each in schema.get("properties", {}).items()]


def without_null(schema: JsonSchema) -> tuple[JsonSchema, bool]:
    """The schema's first type that is not null, and whether it allows null."""
    types = schema.get("type")
    options = [{"type": each} for each in types] if isinstance(types, list) else schema.get("anyOf", [{}])
    main = [option for option in options if option.get("type") != "null"]
    return {**schema, **(main or options)[0]}, len(main) < len(options)


def for_decoding(schema: JsonSchema) -> JsonSchema:
    """With references written out, which not every server follows, and with no room for fields of the model's own."""

    def written_out(node: Any, followed: tuple[str, ...]) -> Any:
        if isinstance(node, list):
            return [written_out(each, followed) for each in node]
        if not isinstance(node, dict):
            return node
        if isinstance(reference := node.get("$ref"), str):
            if reference in followed or reference not in targets:
                raise PodcastError(f"The schema's {reference} holds itself or is not in $defs. Write it out.")
            rest = {key: value for key, value in node.items() if key != "$ref"}
            return written_out(targets[reference] | rest, (*followed, reference))
        closed = {"additionalProperties": False} if node.get("type") == "object" and "properties" in node else {}
        return closed | {key: written_out(value, followed) for key, value in node.items()}

    holders = ("$defs", "definitions")
    targets = {f"#/{holder}/{name}": each for holder in holders for name, each in schema.get(holder, {}).items()}
    return dict(written_out({key: value for key, value in schema.items() if key not in holders}, ()))
