// Generated from the definitions in tools/. Do not edit: run `npm run codegen`.
/**
 * Install an unpacked extension in a browser that tabwire launched.
 */
export interface InstallExtensionInput {
  /**
   * The directory of manifest.json.
   */
  path: string;
  /**
   * The deadline in ms. Default: 15000.
   */
  timeoutMs?: number;
}

export interface InstallExtensionResult {
  id: string;
  name: string;
  version: string;
  path: string;
}

/**
 * List the extensions from install_extension and --load-extension.
 */
export interface ListExtensionsInput {
  /**
   * The deadline in ms. Default: 15000.
   */
  timeoutMs?: number;
}

export interface ListExtensionsResult {
  extensions: {
    id: string;
    name: string;
    version: string;
    path: string;
  }[];
}

/**
 * Load an unpacked extension's files again after a change.
 */
export interface ReloadExtensionInput {
  /**
   * The extension's id or name, from list_extensions.
   */
  id: string;
  /**
   * The deadline in ms. Default: 15000.
   */
  timeoutMs?: number;
}

export interface ReloadExtensionResult {
  id: string;
  name: string;
  version: string;
  path: string;
}

/**
 * Remove an unpacked extension.
 */
export interface UninstallExtensionInput {
  /**
   * The extension's id or name, from list_extensions.
   */
  id: string;
  /**
   * The deadline in ms. Default: 15000.
   */
  timeoutMs?: number;
}

export interface UninstallExtensionResult {
  id: string;
  name: string;
  version: string;
  path: string;
}
