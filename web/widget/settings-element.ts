import { LitElement } from "lit";
import type { Problem } from "../model/problem.js";
import {
  defaults,
  readSetting,
  settingNames,
  type SettingName,
  type Settings,
} from "../model/settings.js";

/** Settings are read as text, which a symbol or an object with no prototype refuses to become. */
function printable(value: unknown): unknown {
  try {
    return typeof value === "number" ? value : value?.toString();
  } catch {
    return "[object]";
  }
}

/** Gives each setting an attribute and a property. A bad value is noted, and the last good one stays. */
export abstract class SettingsElement extends LitElement {
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...settingNames];
  }

  static {
    for (const name of settingNames) {
      Object.defineProperty(this.prototype, name, {
        get(this: SettingsElement) {
          return this.settings[name];
        },
        set(this: SettingsElement, value: unknown) {
          this.assign(name, value);
        },
      });
    }
  }

  protected settings: Readonly<Settings> = defaults;
  protected readonly badSettings = new Map<SettingName, Problem>();

  override attributeChangedCallback(name: string, _old: string | null, value: string | null): void {
    this.assign(name as SettingName, value);
  }

  override connectedCallback(): void {
    // Properties set before the element was defined hide its accessors.
    for (const name of settingNames) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) this.assign(name, early.value);
    }
    super.connectedCallback();
  }

  protected assign(name: SettingName, value: unknown): void {
    try {
      this.settings = { ...this.settings, [name]: readSetting(name, printable(value)) };
      this.badSettings.delete(name);
    } catch (problem) {
      this.badSettings.set(name, problem as Problem);
    }
    this.requestUpdate();
  }
}
