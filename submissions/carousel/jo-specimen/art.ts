/** The lines of the drawing. The sides are left out for a single emoji. */
export function drawing(centre: string, sides?: [string, string]): string[] {
  const west = sides ? `< ${sides[0]} >` : '      '
  const east = sides ? `< ${sides[1]} >` : ''
  return ['           ↓↓', '        ┌──────┐', `${west}  │  ${centre}  │  ${east}`, '        └──────┘']
}
