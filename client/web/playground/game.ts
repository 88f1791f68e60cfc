// One match on the page: updates in, frames out, and the picture.
import type { FrameInit, Match, pb, Point } from "../src";
import { ownPawn } from "./actors";
import { boundsOf, frame, toGround, type Bounds, type Camera } from "./camera";
import type { Controls } from "./controls";
import { drawAim, drawEntities } from "./draw_entities";
import { drawLevel } from "./draw_level";
import { Flashes } from "./flashes";
import { Hud } from "./hud";
import { Inspector } from "./inspector";
import { Pen } from "./pen";
import { castOf, Pilot, type Aiming } from "./pilot";
import { isActor, pick, Scene } from "./scene";

/** Well below the server's limit on commands in a frame. */
const mostEdgesInFrame = 16;

export class Game {
  private readonly scene: Scene;
  private readonly pilot: Pilot;
  private readonly flashes: Flashes;
  private readonly hud: Hud;
  private readonly inspector: Inspector;
  private readonly bounds: Bounds;
  private camera: Camera = { scale: 1, x: 0, y: 0 };
  private shownTick = -1;

  constructor(
    readonly match: Match,
    private readonly controls: Controls,
    aiming: () => Aiming,
  ) {
    this.scene = new Scene(match);
    this.pilot = new Pilot(this.scene, controls, aiming);
    this.flashes = new Flashes(match);
    this.hud = new Hud(match);
    this.inspector = new Inspector(match);
    this.bounds = boundsOf(match.content.level);
    controls.takeEdges();
  }

  onUpdate(update: pb.Update): FrameInit | undefined {
    this.scene.record();
    this.flashes.onUpdate(update);
    this.hud.onUpdate(update);
    const edges = this.controls.takeEdges(mostEdgesInFrame);
    if (!castOf(this.match) && edges.some(({ key, down }) => down && key === "RightClick")) {
      const picked = pick(
        this.scene.sightings().filter(({ entity }) => isActor(entity)),
        this.cursor(),
      );
      if (picked) this.inspector.choose(picked.entity.id);
    }
    return this.pilot.frame(update, edges, this.cursor());
  }

  stop(): void {
    this.inspector.stop();
  }

  draw(context: CanvasRenderingContext2D, width: number, height: number): void {
    const { match, scene } = this;
    const pawn = ownPawn(match);
    this.camera = frame(
      this.bounds,
      width,
      height,
      scene.sightings().find(({ entity }) => entity === pawn)?.at,
    );
    const pen = new Pen(context, this.camera);
    drawLevel(pen, match.content.level, this.bounds);
    const outlook = this.pilot.outlook(this.cursor());
    if (outlook) drawAim(pen, outlook);
    this.inspector.refusals.draw(pen);
    drawEntities(pen, scene, this.inspector.shown);
    this.flashes.draw(pen);
    if (this.shownTick !== match.world.tick) this.hud.show();
    this.shownTick = match.world.tick;
  }

  private cursor(): Point {
    return toGround(this.camera, this.controls.pointer.x, this.controls.pointer.y);
  }
}
