/** Plays the sounds that the game synthesises. */
export class Speaker {
  private context: AudioContext | undefined;
  private readonly sounds = new Map<number, AudioBuffer>();
  private readonly lastStarts = new Map<number, number>();

  knows(sound: number): boolean {
    return this.sounds.has(sound);
  }

  learn(sound: number, samples: Float32Array<ArrayBuffer>, sampleRate: number): void {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(samples, 0);
    this.sounds.set(sound, buffer);
  }

  /** A browser allows sound only from a click or a key on. */
  allow(): void {
    this.context ??= new AudioContext();
    if (this.context.state !== "running") this.context.resume().catch(() => undefined);
  }

  play(sound: number, delay: number, gain: number): void {
    // What is started in a suspended context would all sound at once later.
    if (this.context?.state !== "running") return;
    const start = this.context.currentTime + Math.max(delay, 0);
    // Five meeples that go home together should not be five times as loud.
    if (Math.abs(start - (this.lastStarts.get(sound) ?? -1)) < 0.02) return;
    this.lastStarts.set(sound, start);
    const source = new AudioBufferSourceNode(this.context, { buffer: this.sounds.get(sound) ?? null });
    source.connect(new GainNode(this.context, { gain })).connect(this.context.destination);
    source.start(start);
  }
}
