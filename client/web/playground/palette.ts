// The canvas's colours. Those that the page shares are also in style.css.

export const palette = {
  back: "#0b0e14",
  floor: "#161c29",
  grid: "#1d2535",
  text: "#dfe6f3",
  accent: "#ffb454",
  health: "#6fdc8c",
  shield: "#8fd3ff",
  claim: "#ff5fd2",
  trace: "#5df2d6",
} as const;

const teamColors = ["#a3adc2", "#4da3ff", "#ff6b5e", "#b7e05a", "#c792ea"];

export function teamColor(team: number): string {
  return teamColors[team === 0 ? 0 : 1 + ((team - 1) % (teamColors.length - 1))] ?? palette.text;
}

export function font(size: number): string {
  return `600 ${size}px Inter, system-ui, sans-serif`;
}
