-- Runs after Quarto's own filters.

local function described(image)
  image.caption, image.attributes.alt = pandoc.Inlines(image.attributes.alt), nil
  return image
end

-- LaTeX and HTML that the output cannot show would vanish without a word, so convert them.
local function converted(raw)
  local tag = raw.format == "html" and FORMAT ~= "html" and raw.text:match("^<(%a+)")
  if tag == "br" then return { pandoc.Plain(pandoc.LineBreak()) } end
  if raw.text == "\\newpage" then return { pandoc.RawBlock("typst", "#pagebreak(weak: true)") } end
  if raw.format == "tex" or tag == "img" then
    local blocks = pandoc.read(raw.text, tag and "html" or "latex").blocks
    return #blocks > 0 and blocks or { pandoc.Plain(pandoc.Code(raw.text)) }
  end
end

local function converted_inline(raw)
  local blocks = converted(raw)
  return blocks and pandoc.utils.blocks_to_inlines(blocks)
end

-- Parses the tables and images that labreport kept out of Quarto's way.
local function parsed(raw)
  if raw.format ~= "labreport" then return converted(raw) end
  -- So wide a line never makes Pandoc share out the page between the columns.
  return pandoc.read(raw.text, "markdown", { columns = 10000 }).blocks:walk({ Image = described })
end

local function is_chinese(inline, position)
  local text = inline and pandoc.utils.stringify(inline) or ""
  return text ~= "" and utf8.codepoint(text, utf8.offset(text, position)) >= 0x3000
end

-- A line break beside a Chinese character is not a space.
local function joined(inlines)
  for k = #inlines, 1, -1 do
    if inlines[k].t == "SoftBreak" and (is_chinese(inlines[k - 1], -1) or is_chinese(inlines[k + 1], 1)) then
      inlines:remove(k)
    end
  end
  return inlines
end

-- Pandoc passes these on as they are, and Typst would read them as a dash, a list or a heading.
local function literal(word)
  for _, markup in ipairs({ "%-[-?]", "%.%.%.", "^[-+=/]+$", "^%d+%.$" }) do
    if word.text:match(markup) then
      return pandoc.RawInline("typst", (word.text:gsub("[!-/:-@[-`{-~]", "\\%0")))
    end
  end
end

function Pandoc(document)
  return document:walk({ RawBlock = parsed, RawInline = converted_inline }):walk({
    Str = FORMAT == "typst" and literal or nil,
    Inlines = document.meta.chinese and joined or nil,
  })
end
