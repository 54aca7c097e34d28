/** Lays each kind of chart out on a sheet, below what is there. */
import { scaleLinear } from 'd3-scale'
import { t } from '../../state/profile.svelte'
import type { Chart, ColumnsChart, GridChart, RowsChart } from './chart'
import type { Sheet } from './sheet'

const SMALL = 0.88

function drawRows(sheet: Sheet, { rows, axis, isShare, reference, format }: RowsChart): void {
  const { em, width, boxes } = sheet
  const small = { size: SMALL * em, ink: 'muted', anchor: 'middle' } as const
  const room = Math.min(0.42 * width, sheet.widest(rows.map(({ label }) => label)) + 1)
  const left = room + em
  const right =
    width -
    sheet.widest(
      rows.map(({ value }) => format(value)),
      { bold: true },
    ) -
    1.2 * em
  const ends = [0, ...rows.flatMap(({ value, interval }) => [value, ...interval]).filter(Number.isFinite)]
  const [low, high] = [Math.min(...ends), Math.max(...ends)]
  const tickCount = Math.max(2, Math.min(5, Math.floor((right - left) / (4.5 * em))))
  const x = scaleLinear(isShare ? [0, 1] : low === high ? [-1, 1] : [low, high], [left, right]).nice(
    tickCount,
  )

  const names = rows.map(({ label }) => sheet.wrap(label, room, 2))
  const pitch = em * (names.some((lines) => lines.length > 1) ? 2.75 : 1.95)
  const [top, height] = [sheet.height, pitch * rows.length]
  for (const tick of x.ticks(tickCount)) {
    boxes.push({ x: x(tick) - 0.5, y: top, width: 1, height, ink: 'line' })
    sheet.write(
      isShare ? t.formats.percent(tick) : t.formats.number(tick, 4),
      x(tick),
      top + height + 0.9 * em,
      small,
    )
  }
  rows.forEach(({ value, interval, hollow }, row) => {
    const y = top + pitch * (row + 0.5)
    const [from, to] = interval.map((end) => x(Number.isNaN(end) ? value : end))
    const dot = (radius: number, ink: 'chart' | 'surface'): number =>
      boxes.push({ x: x(value) - radius, y: y - radius, width: 2 * radius, height: 2 * radius, radius, ink })
    sheet.write(names[row], 0, y)
    sheet.write(format(value), width, y, { anchor: 'end', bold: !hollow, ink: hollow ? 'muted' : 'ink' })
    if (Number.isNaN(value)) return
    if (isShare)
      boxes.push({
        x: left,
        y: y - 0.55 * em,
        width: x(value) - left,
        height: 1.1 * em,
        radius: 2,
        ink: 'chart',
      })
    const ink = isShare ? 'ink' : 'chart'
    boxes.push({ x: from, y: y - 0.75, width: to - from, height: 1.5, ink })
    for (const end of [from, to])
      boxes.push({ x: end - 0.75, y: y - 0.3 * em, width: 1.5, height: 0.6 * em, ink })
    if (isShare) return
    dot(0.38 * em, 'chart')
    if (hollow) dot(0.38 * em - 1.5, 'surface')
  })
  if (reference !== undefined) {
    const line = { x: x(reference) - 0.75, y: top, width: 1.5, height, ink: 'line-strong' } as const
    // Over bars, but under dots.
    boxes.splice(isShare ? boxes.length : x.ticks(tickCount).length, 0, line)
  }
  sheet.height += height + 1.8 * em
  sheet.paragraph(axis, left, width - em, small)
}

function drawColumns(sheet: Sheet, { points, across, up }: ColumnsChart): void {
  const { em, width, boxes } = sheet
  const small = { size: SMALL * em, ink: 'muted' } as const
  sheet.paragraph(up, 0, width, small)
  const bottom = sheet.height + 11 * em
  const y = scaleLinear(
    [0, Math.max(0.01, ...points.map(({ value }) => value))],
    [bottom, sheet.height + em],
  ).nice(4)
  const ticks = y
    .ticks(4)
    .map((value) => ({ value, text: t.formats.percent(value, y.domain()[1] < 0.04 ? 1 : 0) }))
  const left =
    sheet.widest(
      ticks.map(({ text }) => text),
      small,
    ) +
    0.6 * em
  for (const { value, text } of ticks) {
    boxes.push({ x: left, y: y(value) - 0.5, width: width - left, height: 1, ink: 'line' })
    sheet.write(text, left - 0.5 * em, y(value), { ...small, anchor: 'end' })
  }
  const band = (width - left) / Math.max(1, points.length)
  const labelWidth = sheet.widest(
    points.map(({ label }) => label),
    small,
  )
  const labelEvery = Math.ceil((labelWidth + 1.2 * em) / band)
  points.forEach(({ label, value }, column) => {
    const middle = left + band * (column + 0.5)
    const thickness = Math.min(0.88 * band, 5 * em)
    boxes.push({
      x: middle - thickness / 2,
      y: y(value),
      width: thickness,
      height: bottom - y(value),
      ink: 'chart',
    })
    if (column % labelEvery === 0 && middle + labelWidth / 2 <= width)
      sheet.write(label, middle, bottom + 0.9 * em, { ...small, anchor: 'middle' })
  })
  sheet.height = bottom + 1.8 * em
  sheet.paragraph(across, left, width, { ...small, anchor: 'middle' })
}

function drawGrid(sheet: Sheet, { rows, columns, axis }: GridChart): void {
  const { em, width, boxes } = sheet
  const room = Math.min(
    (columns.length > 6 ? 0.2 : 0.34) * width,
    sheet.widest(rows.map(({ label }) => label)) + 1,
  )
  const left = room + 0.6 * em
  const band = (width - left) / columns.length
  const figures = rows.flatMap(({ cells }) => cells.map((cell) => cell?.text ?? ''))
  const size = Math.min(em, (em * 0.84 * band) / sheet.widest(figures, { bold: true }))
  const small = { size: Math.min(size, SMALL * em), ink: 'muted', anchor: 'middle' } as const
  const headings = columns.map((column) => sheet.wrap(column, band - 0.6 * em, 2, small))
  const headHeight = em * (0.6 + 1.1 * Math.max(...headings.map(({ length }) => length)))
  headings.forEach((lines, column) =>
    sheet.write(lines, left + band * (column + 0.5), sheet.height + headHeight / 2, small),
  )
  sheet.height += headHeight

  for (const { label, cells } of rows) {
    const lines = sheet.wrap(label, room, 2)
    const [top, height] = [sheet.height, em * (lines.length > 1 ? 2.75 : 2.3)]
    const y = top + height / 2
    sheet.write(lines, 0, y)
    cells.forEach((cell, column) => {
      const place = { x: left + band * column + 1.5, width: band - 3 }
      const middle = place.x + place.width / 2
      if (cell?.share === undefined) {
        boxes.push({
          ...place,
          y: top + 1.5,
          height: height - 3,
          radius: 4,
          ink: cell?.tone ?? (cell ? 'surface' : 'sunken'),
        })
        if (cell) sheet.write(cell.text, middle, y, { size, anchor: 'middle', bold: cell.tone !== undefined })
        return
      }
      const track = { x: place.x + 2, width: place.width - 4, y: y + 0.4 * em, height: 0.35 * em, radius: 2 }
      boxes.push({ ...track, ink: 'sunken' }, { ...track, width: cell.share * track.width, ink: 'chart' })
      sheet.write(cell.text, middle, y - 0.3 * em, { size: small.size, anchor: 'middle' })
    })
    sheet.height += height
  }
  sheet.height += 0.5 * em
  sheet.paragraph(axis, left, width, { ...small, size: SMALL * em })
}

export function draw(sheet: Sheet, chart: Chart): Sheet {
  if (chart.kind === 'rows') drawRows(sheet, chart)
  else if (chart.kind === 'columns') drawColumns(sheet, chart)
  else drawGrid(sheet, chart)
  return sheet
}
