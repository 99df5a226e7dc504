-- The title block, which page.typ and page.html make for the other formats.

local function plain(variable)
  return pandoc.layout.render(variable)
end

local function field(part)
  return pandoc.RawInline("openxml", '<w:r><w:fldChar w:fldCharType="' .. part .. '"/></w:r>')
end

-- A field that already lists the headings. Word adds their pages when it is updated.
local function contents(document)
  local depth, lines = PANDOC_WRITER_OPTIONS.toc_depth, pandoc.Blocks({})
  document.blocks:walk({
    Header = function(heading)
      if heading.level > depth or heading.classes:includes("unlisted") then return end
      local indent = pandoc.Str(("\u{2003}"):rep(heading.level - 1))
      lines:insert(pandoc.Plain({ indent, pandoc.Link(heading.content, "#" .. heading.identifier) }))
    end,
  })
  if #lines == 0 then return lines end
  local code = '<w:r><w:instrText>TOC \\o "1-' .. depth .. '" \\h</w:instrText></w:r>'
  local opening = pandoc.Inlines({ field('begin" w:dirty="true'), pandoc.RawInline("openxml", code), field("separate") })
  lines[1].content = opening .. lines[1].content
  lines[#lines].content:insert(field("end"))
  return lines
end

function Pandoc(document)
  local front, blocks = PANDOC_WRITER_OPTIONS.variables.front, pandoc.Blocks({})
  local function add(style, inlines)
    blocks:insert(pandoc.Div(pandoc.Para(inlines), { ["custom-style"] = style }))
  end
  if front.logo then add("Cover", { pandoc.Image({}, plain(front.logo), "", { height = "3cm" }) }) end
  if front.institution then add("Cover", plain(front.institution)) end
  if front.course then add("Cover", plain(front.course)) end
  add("Title", plain(front.title))
  add("Subtitle", plain(front.kind))
  for _, detail in ipairs(front.details) do
    add("Cover", { pandoc.Strong(plain(detail.label)), pandoc.Str("\u{2003}" .. plain(detail.value)) })
  end
  if front.page then blocks:insert(pandoc.RawBlock("openxml", '<w:p><w:r><w:br w:type="page"/></w:r></w:p>')) end
  if document.meta.contents then
    add("Subtitle", document.meta["toc-title"] or "Contents")
    blocks:extend(contents(document))
  end
  document.blocks = blocks .. document.blocks
  return document
end
