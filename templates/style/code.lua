-- For the author's code and its outputs. Runs after Quarto's own filters, which must not read them.

local function between(format, opening, blocks, closing)
  return pandoc.Blocks(pandoc.RawBlock(format, opening)) .. blocks .. pandoc.Blocks(pandoc.RawBlock(format, closing))
end

local function typst(opening, blocks)
  return between("typst", opening, blocks, "]")
end

-- Typst breaks a line only at a space, or between boxes.
local BREAK_LONG_WORDS = '#[#show regex("[!-~]{80,}"): it => it.text.clusters().map(box).join()'
local UNFILLED = "#[#show raw.where(block: true): set block(fill: none, stroke: (left: 0.8pt + luma(190)), inset: (x: 6pt, y: 3pt))"

local function restored(block)
  if not block.classes:includes("lab-verbatim") then return end
  block.text = block.text:gsub("&#(%d+);", function(code) return string.char(tonumber(code)) end)
  if block.classes:includes("lab-html") then return pandoc.read(block.text, "html").blocks end
  if FORMAT ~= "typst" then return block end
  local language = block.classes:includes("python") and "python" or nil
  local blocks = pandoc.Blocks(pandoc.CodeBlock(block.text, { class = language }))
  if block.text:find(string.rep("[!-~]", 80)) then blocks = typst(BREAK_LONG_WORDS, blocks) end
  return block.classes:includes("cell-output") and typst(UNFILLED, blocks) or blocks
end

-- A figure or table with no label is set like the others, but has no number.
local function unnumbered(div)
  local is_caption = div.classes:includes("lab-caption")
  if not is_caption and not div.classes:includes("lab-unnumbered") then return end
  if FORMAT == "typst" and is_caption then
    return typst("#block(sticky: true)[#set text(size: 0.92em)", div.content)
  elseif FORMAT == "typst" then
    return typst("#block(width: 100%, spacing: 1.5em)[#set par(first-line-indent: 0pt); #set align(center)", div.content)
  elseif FORMAT == "docx" then
    local has_image = div.content[1] and div.content[1].t == "Para"
    local style = is_caption and "Image Caption" or has_image and "Figure"
    return style and pandoc.Div(div.content, { ["custom-style"] = style }) or div.content
  end
  local opening = is_caption and "<figcaption>" or '<figure>'
  return between("html", opening, div.content, is_caption and "</figcaption>" or "</figure>")
end

function Pandoc(document)
  return document:walk({ CodeBlock = restored }):walk({ Div = unnumbered })
end
