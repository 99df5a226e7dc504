-- Parses the tables and images that labreport kept out of the way of Quarto's own filters.

local function described(image)
  image.caption, image.attributes.alt = pandoc.Inlines(image.attributes.alt), nil
  return image
end

function RawBlock(block)
  if block.format == "labreport" then
    -- So wide a line never makes Pandoc share out the page between the columns.
    return pandoc.read(block.text, "markdown", { columns = 10000 }).blocks:walk({ Image = described })
  end
end
