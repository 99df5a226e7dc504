-- The title block, which page.typ and page.html make for the other formats.

local function plain(variable)
  return pandoc.layout.render(variable)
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
  document.blocks = blocks .. document.blocks
  return document
end
