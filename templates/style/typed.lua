-- Swaps back the stand-ins of labreport/document/typed, which Pandoc's reader has passed over.

local function restored(text)
  return (text:gsub("\244[\128-\143][\128-\191][\128-\191]", function(stand_in)
    local code = utf8.codepoint(stand_in) - 0x100000
    return code > 0 and utf8.char(code) or ""
  end))
end

local function in_fields(...)
  local fields = { ... }
  return function(element)
    local is_changed = false
    for _, field in ipairs(fields) do
      local value = element[field]
      if field == "attributes" then
        for name, text in pairs(value) do
          if text:find("\244") then value[name], is_changed = restored(text), true end
        end
      elseif value:find("\244") then
        element[field], is_changed = restored(value), true
      end
    end
    return is_changed and element or nil
  end
end

local in_text, in_attributes = in_fields("text"), in_fields("attributes")

function Pandoc(document)
  return document:walk({
    Str = in_text, Code = in_text, CodeBlock = in_text, Math = in_text, RawInline = in_text, RawBlock = in_text,
    Div = in_attributes, Span = in_attributes, Header = in_attributes,
    Link = in_fields("target", "title", "attributes"), Image = in_fields("src", "title", "attributes"),
  })
end
