// OpenRV's commands. Written by `npm run stubs`: do not edit.
import type { Mu } from './commands';

export interface ChannelInfo {
  $type: string;
  name: string;
  dataType: number;
}

export interface ChapterInfo {
  $type: string;
  title: string;
  startFrame: number;
  endFrame: number;
}

export interface IOFormat {
  $type: string;
  extension: string;
  description: string;
  capabilities: number;
  imageCodecs: [string, string][];
  audioCodecs: [string, string][];
}

export interface IOParameter {
  $type: string;
  name: string;
  description: string;
  type: string;
}

export interface LayerInfo {
  $type: string;
  name: string;
  channels: ChannelInfo[];
}

export interface MenuItem {
  $type: string;
  label: string;
  actionHook: Mu.Printed;
  key: string;
  stateHook: Mu.Printed;
  subMenu: MenuItem[];
}

export interface MetaEvalInfo {
  $type: string;
  node: string;
  nodeType: string;
  frame: number;
}

export interface NodeImageGeometry {
  $type: string;
  width: number;
  height: number;
  pixelAspect: number;
  orientation: number[];
}

export interface NodeRangeInfo {
  $type: string;
  start: number;
  end: number;
  inc: number;
  fps: number;
  cutIn: number;
  cutOut: number;
  isUndiscovered: boolean;
}

export interface PixelImageInfo {
  $type: string;
  name: string;
  x: number;
  y: number;
  px: number;
  py: number;
  inside: boolean;
  edge: number;
  modelMatrix: number[];
  globalMatrix: number[];
  projectionMatrix: number[];
  textureMatrix: number[];
  orientationMatrix: number[];
  placementMatrix: number[];
  node: string;
  tags: [string, string][];
  index: number;
  pixelAspect: number;
  device: string;
  physicalDevice: string;
  serialNumber: number;
  imageNum: number;
  textureID: number;
  initPixelAspect: number;
}

export interface PropertyInfo {
  $type: string;
  name: string;
  type: number;
  dimensions: [number, number, number, number];
  size: number;
  userDefined: boolean;
  info: string;
}

export interface RenderedImageInfo {
  $type: string;
  name: string;
  index: number;
  imageMin: [number, number];
  imageMax: [number, number];
  stencilMin: [number, number];
  stencilMax: [number, number];
  modelMatrix: number[];
  globalMatrix: number[];
  projectionMatrix: number[];
  textureMatrix: number[];
  orientationMatrix: number[];
  placementMatrix: number[];
  width: number;
  height: number;
  pixelAspect: number;
  bitDepth: number;
  floatingPoint: boolean;
  numChannels: number;
  planar: boolean;
  node: string;
  tags: [string, string][];
  device: string;
  physicalDevice: string;
  serialNumber: number;
  imageNum: number;
  textureID: number;
}

export type SettingsValue =
  | { $type: 'SettingsValue.Int'; $values: [number] }
  | { $type: 'SettingsValue.Bool'; $values: [boolean] }
  | { $type: 'SettingsValue.StringArray'; $values: [string[]] }
  | { $type: 'SettingsValue.FloatArray'; $values: [number[]] }
  | { $type: 'SettingsValue.IntArray'; $values: [number[]] }
  | { $type: 'SettingsValue.String'; $values: [string] }
  | { $type: 'SettingsValue.Float'; $values: [number] };

export interface SourceMediaInfo {
  $type: string;
  width: number;
  height: number;
  uncropWidth: number;
  uncropHeight: number;
  uncropX: number;
  uncropY: number;
  bitsPerChannel: number;
  channels: number;
  isFloat: boolean;
  planes: number;
  startFrame: number;
  endFrame: number;
  fps: number;
  audioChannels: number;
  audioRate: number;
  channelInfos: ChannelInfo[];
  viewInfos: ViewInfo[];
  defaultView: string;
  file: string;
  hasAudio: boolean;
  hasVideo: boolean;
  chapterInfos: ChapterInfo[];
  pixelAspect: number;
}

export interface VideoDeviceState {
  $type: string;
  module: string;
  device: string;
  videoFormat: string;
  rate: number;
  width: number;
  height: number;
  dataFormat: string;
  sync: string;
  syncSource: string;
  audioFormat: string;
  audioRate: number;
  audioBits: number;
  audioChannels: number;
  audioFloat: boolean;
  displayMode: number;
}

export interface ViewInfo {
  $type: string;
  name: string;
  layers: LayerInfo[];
  noLayerChannels: ChannelInfo[];
}

export interface RvtypesMode {
  $type: string;
  _active: boolean;
  _modeName: string;
  _menu: MenuItem[];
  _supportFilesPath: string;
  _drawOnEmpty: boolean;
  _drawOnPresentation: boolean;
}

export type MenuItemArgument = Mu.Typed | {
  $type?: string;
  label: Mu.String | null;
  actionHook: Mu.String | Mu.Printed | null;
  key: Mu.String | null;
  stateHook: Mu.String | Mu.Printed | null;
  subMenu: Mu.Array<MenuItemArgument> | null;
};

export type PixelImageInfoArgument = Mu.Typed | {
  $type?: string;
  name: Mu.String | null;
  x: Mu.Number;
  y: Mu.Number;
  px: Mu.Number;
  py: Mu.Number;
  inside: Mu.Bool;
  edge: Mu.Number;
  modelMatrix: Mu.Numbers | null;
  globalMatrix: Mu.Numbers | null;
  projectionMatrix: Mu.Numbers | null;
  textureMatrix: Mu.Numbers | null;
  orientationMatrix: Mu.Numbers | null;
  placementMatrix: Mu.Numbers | null;
  node: Mu.String | null;
  tags: Mu.Array<Mu.Array<Mu.String>> | null;
  index: Mu.Number;
  pixelAspect: Mu.Number;
  device: Mu.String | null;
  physicalDevice: Mu.String | null;
  serialNumber: Mu.Number;
  imageNum: Mu.Number;
  textureID: Mu.Number;
  initPixelAspect: Mu.Number;
};

export type SettingsValueArgument =
  | Mu.Number
  | { $type: 'SettingsValue.Int'; $values: readonly [Mu.Number] }
  | Mu.Bool
  | { $type: 'SettingsValue.Bool'; $values: readonly [Mu.Bool] }
  | Mu.Array<Mu.String>
  | { $type: 'SettingsValue.StringArray'; $values: readonly [Mu.Array<Mu.String>] }
  | Mu.Numbers
  | { $type: 'SettingsValue.FloatArray'; $values: readonly [Mu.Numbers] }
  | { $type: 'SettingsValue.IntArray'; $values: readonly [Mu.Numbers] }
  | Mu.String
  | { $type: 'SettingsValue.String'; $values: readonly [Mu.String] }
  | { $type: 'SettingsValue.Float'; $values: readonly [Mu.Number] };

export type RvtypesConfigurationArgument = Mu.Typed | {
  $type?: string;
  lastOpenDir: Mu.String | null;
  lastLUTDir: Mu.String | null;
  bg: Mu.Numbers;
  fg: Mu.Numbers;
  bgErr: Mu.Numbers;
  fgErr: Mu.Numbers;
  bgFeedback: Mu.Numbers;
  fgFeedback: Mu.Numbers;
  textEntryTextSize: Mu.Number;
  inspectorTextSize: Mu.Number;
  infoTextSize: Mu.Number;
  wipeFade: Mu.Number;
  wipeFadeProximity: Mu.Number;
  wipeGrabProximity: Mu.Number;
  wipeInfoTextSize: Mu.Number;
  msFrameTextSize: Mu.Number;
  tlFrameTextSize: Mu.Number;
  tlBoundsTextSize: Mu.Number;
  tlBoundsColor: Mu.Numbers;
  tlRangeColor: Mu.Numbers;
  tlCacheColor: Mu.Numbers;
  tlCacheFullColor: Mu.Numbers;
  tlAudioCacheColor: Mu.Numbers;
  tlInOutCapsColor: Mu.Numbers;
  tlMarkedColor: Mu.Numbers;
  tlSkipColor: Mu.Numbers;
  tlSkipTextColor: Mu.Numbers;
  matteColor: Mu.Numbers;
  bgVCR: Mu.Numbers;
  fgVCR: Mu.Numbers;
  bgTlVCR: Mu.Numbers;
  bgVCRButton: Mu.Numbers;
  hlVCRButton: Mu.Numbers;
  pdfReader: Mu.String | null;
  htmlReader: Mu.String | null;
  os: Mu.String | null;
  bevelMargin: Mu.Number;
  menuBarCreationFunc: Mu.String | Mu.Printed | null;
  renderImageSpace: Mu.Array<Mu.String | Mu.Printed> | null;
  renderViewSpace: Mu.Array<Mu.String | Mu.Printed> | null;
};

export type RvtypesExternalProcessArgument = Mu.Typed | {
  $type?: string;
  _name: Mu.String | null;
  _lastMessage: Mu.String | null;
  _cleanup: Mu.String | Mu.Printed | null;
  _progress: Mu.Number;
  _progressRE: Mu.String | Mu.Printed | null;
  _messageRE: Mu.String | Mu.Printed | null;
  _exitcode: Mu.Number;
  _cancelDetails: Mu.String | null;
};

export type RvtypesFeedbackMessageArgument = Mu.Typed | {
  $type?: string;
  text: Mu.String | null;
  duration: Mu.Number;
  glyphFunc: Mu.String | Mu.Printed | null;
  textSizes: Mu.Numbers | null;
};

export type RvtypesMinorModeArgument = Mu.Typed | {
  $type?: string;
  _active: Mu.Bool;
  _modeName: Mu.String | null;
  _menu: Mu.Array<MenuItemArgument> | null;
  _supportFilesPath: Mu.String | null;
  _drawOnEmpty: Mu.Bool;
  _drawOnPresentation: Mu.Bool;
};

export type RvtypesStateArgument = Mu.Typed | {
  $type?: string;
  config: RvtypesConfigurationArgument | null;
  scrubFrameOrigin: Mu.Number;
  scrubbed: Mu.Bool;
  pushed: Mu.Bool;
  scrubDisabled: Mu.Bool;
  clickToPlayDisabled: Mu.Bool;
  playingBefore: Mu.Bool;
  downPoint: Mu.Numbers;
  downScale: Mu.Number;
  scrubAudio: Mu.Bool;
  emptySessionStr: Mu.String | null;
  firstRender: Mu.Bool;
  pointerInSession: Mu.Bool;
  pixelInfo: Mu.Array<PixelImageInfoArgument> | null;
  pointerPosition: Mu.Numbers;
  pointerPositionNormalized: Mu.Numbers;
  currentInput: Mu.String | null;
  perPixelFrame: Mu.Number;
  perPixelPosition: Mu.Numbers;
  perPixelViewHash: Mu.Number;
  perPixelInfoValid: Mu.Bool;
  showInfoStrip: Mu.Bool;
  stepWraps: Mu.Bool;
  scrubClamps: Mu.Bool;
  lockResizeScale: Mu.Bool;
  feedback: Mu.Number;
  feedbackText: Mu.String | null;
  feedbackGlyph: Mu.String | Mu.Printed | null;
  feedbackTextSizes: Mu.Numbers | null;
  feedbackQueueEnabled: Mu.Bool;
  feedbackQueueTruncate: Mu.Bool;
  feedbackQueue: Mu.Array<RvtypesFeedbackMessageArgument> | null;
  defaultOpenDir: Mu.String | Mu.Printed | null;
  defaultSaveDir: Mu.String | Mu.Printed | null;
  defaultLUTDir: Mu.String | Mu.Printed | null;
  default3DLUTDir: Mu.String | Mu.Printed | null;
  loadingCount: Mu.Number;
  bufferingCount: Mu.Number;
  parameter: Mu.String | null;
  parameterValue: Mu.Number;
  parameterScale: Mu.Number;
  parameterReset: Mu.Number;
  parameterMinValue: Mu.Number;
  parameterGranularity: Mu.String | Mu.Printed | null;
  parameterPrecision: Mu.Number;
  parameterChannel: Mu.Number;
  parameterLocked: Mu.Bool;
  parameterNode: Mu.String | null;
  showMatte: Mu.Bool;
  matteAspect: Mu.Number;
  matteOpacity: Mu.Number;
  textEntry: Mu.Bool;
  textFunc: Mu.String | Mu.Printed | null;
  prompt: Mu.String | null;
  text: Mu.String | null;
  textOkWhenEmpty: Mu.Bool;
  filestripX1: Mu.Number;
  dragDropOccuring: Mu.Bool;
  ddType: Mu.Number;
  ddContent: Mu.String | null;
  ddRegion: Mu.Number;
  ddDropFunc: Mu.String | Mu.Printed | null;
  ddFileKind: Mu.Number;
  ddProgressiveDrop: Mu.Bool;
  ddDropFiles: Mu.Array<Mu.String> | null;
  ddDropTimer: Mu.Object | null;
  ddNoSequence: Mu.Bool;
  lastPixelBlockTime: Mu.Number;
  userActive: Mu.Bool;
  unsavedChanges: Mu.Bool;
  startupResize: Mu.Bool;
  externalProcess: RvtypesExternalProcessArgument | null;
  timeline: RvtypesWidgetArgument | null;
  motionScope: RvtypesWidgetArgument | null;
  imageInfo: RvtypesWidgetArgument | null;
  inspector: RvtypesWidgetArgument | null;
  infoStrip: RvtypesWidgetArgument | null;
  processInfo: RvtypesWidgetArgument | null;
  sourceDetails: RvtypesWidgetArgument | null;
  modeManager: RvtypesMinorModeArgument | null;
  sessionManager: RvtypesMinorModeArgument | null;
  wipe: RvtypesMinorModeArgument | null;
  sync: RvtypesMinorModeArgument | null;
  widgets: Mu.Array<RvtypesWidgetArgument> | null;
  minorModes: Mu.Array<RvtypesMinorModeArgument> | null;
  clickTimer: Mu.Object | null;
  quitConfirmMessages: Mu.Array<Mu.Array<Mu.String>> | null;
  savedInOut: Mu.Numbers | null;
};

export type RvtypesWidgetArgument = Mu.Typed | {
  $type?: string;
  _active: Mu.Bool;
  _modeName: Mu.String | null;
  _menu: Mu.Array<MenuItemArgument> | null;
  _supportFilesPath: Mu.String | null;
  _drawOnEmpty: Mu.Bool;
  _drawOnPresentation: Mu.Bool;
  _multiple: Mu.Bool;
  _config: RvtypesConfigurationArgument | null;
  _x: Mu.Number;
  _y: Mu.Number;
  _w: Mu.Number;
  _h: Mu.Number;
  _downPoint: Mu.Numbers;
  _dragging: Mu.Bool;
  _inCloseArea: Mu.Bool;
  _containsPointer: Mu.Bool;
  _buttons: Mu.Array<RvtypesWidgetButtonArgument> | null;
  _whichMargin: Mu.Number;
};

export type RvtypesWidgetButtonArgument = Mu.Typed | {
  $type?: string;
  _x: Mu.Number;
  _y: Mu.Number;
  _w: Mu.Number;
  _h: Mu.Number;
  _callback: Mu.String | Mu.Printed | null;
  _near: Mu.Bool;
};

export interface Commands {
  /** 6 */
  readonly ByteType: number;
  /** 3 */
  readonly CDLFileKind: number;
  /** 1 */
  readonly CIEXYZ: number;
  /** 1 */
  readonly CacheBuffer: number;
  /** 2 */
  readonly CacheGreedy: number;
  /** 0 */
  readonly CacheOff: number;
  /** 2 */
  readonly CheckedMenuState: number;
  /** 0 */
  readonly CursorArrow: number;
  /** 0 */
  readonly CursorDefault: number;
  /** 10 */
  readonly CursorNone: number;
  /** 4 */
  readonly DeviceNameID: number;
  /** 5 */
  readonly DirectoryFileKind: number;
  /** -1 */
  readonly DisabledMenuState: number;
  /** 7 */
  readonly EDLFileKind: number;
  /** 2 */
  readonly ErrorAlert: number;
  /** 1 */
  readonly ErrorImageStatus: number;
  /** 1 */
  readonly FloatType: number;
  /** 5 */
  readonly HalfType: number;
  /** 1 */
  readonly ImageFileKind: number;
  /** 0 */
  readonly IndependentDisplayMode: number;
  /** 0 */
  readonly InfoAlert: number;
  /** 2 */
  readonly IntType: number;
  /** 4 */
  readonly LUTFileKind: number;
  /** 16 */
  readonly LoadingImageStatus: number;
  /** 1 */
  readonly ManyExistingFiles: number;
  /** 2 */
  readonly ManyExistingFilesAndDirectories: number;
  /** 1 */
  readonly MirrorDisplayMode: number;
  /** 3 */
  readonly MixedStateMenuState: number;
  /** 5 */
  readonly ModuleNameID: number;
  /** 2 */
  readonly MovieFileKind: number;
  /** 1 */
  readonly NetworkPermissionAllow: number;
  /** 0 */
  readonly NetworkPermissionAsk: number;
  /** 2 */
  readonly NetworkPermissionDeny: number;
  /** 0 */
  readonly NetworkStatusOff: number;
  /** 1 */
  readonly NetworkStatusOn: number;
  /** 0 */
  readonly NeutralMenuState: number;
  /** 2 */
  readonly NoImageStatus: number;
  /** 2 */
  readonly NotADisplayMode: number;
  /** 0 */
  readonly OkImageStatus: number;
  /** 4 */
  readonly OneDirectory: number;
  /** 0 */
  readonly OneExistingFile: number;
  /** 3 */
  readonly OneFileName: number;
  /** 8 */
  readonly PartialImageStatus: number;
  /** 0 */
  readonly PlayLoop: number;
  /** 1 */
  readonly PlayOnce: number;
  /** 2 */
  readonly PlayPingPong: number;
  /** 0 */
  readonly RGB709: number;
  /** 6 */
  readonly RVFileKind: number;
  /** 0 */
  readonly SequenceSession: number;
  /** 7 */
  readonly ShortType: number;
  /** 1 */
  readonly StackSession: number;
  /** 8 */
  readonly StringType: number;
  /** 1 */
  readonly UncheckedMenuState: number;
  /** 0 */
  readonly UnknownFileKind: number;
  /** 1 */
  readonly VideoAndDataFormatID: number;
  /** 1 */
  readonly WarningAlert: number;
  /** 4 */
  readonly WarningImageStatus: number;
  /** `void commands.__init3d()` */
  __init3d(): Promise<void>;
  /** `void commands.activateMode(string name)` */
  activateMode(name: Mu.String): Promise<void>;
  /** `[string] commands.activeEventTables()` */
  activeEventTables(): Promise<string[]>;
  /** `[string] commands.activeModes()` */
  activeModes(): Promise<string[]>;
  /** `void commands.addSource(string fileName, string tag = nil)` */
  addSource(fileName: Mu.String, tag?: Mu.String | null): Promise<void>;
  /** `void commands.addSource(string[] fileNames, string tag = nil)` */
  addSource(fileNames: Mu.Array<Mu.String>, tag?: Mu.String | null): Promise<void>;
  /** `void commands.addSourceBegin()` */
  addSourceBegin(): Promise<void>;
  /** `void commands.addSourceEnd()` */
  addSourceEnd(): Promise<void>;
  /** `string commands.addSourceMediaRep(string sourceNode, string mediaRepName, string[] mediaRepPathsAndOptions, string tag = nil)` */
  addSourceMediaRep(sourceNode: Mu.String, mediaRepName: Mu.String, mediaRepPathsAndOptions: Mu.Array<Mu.String>, tag?: Mu.String | null): Promise<string>;
  /** `string commands.addSourceVerbose(string[] filePathsAndOptions, string tag = nil)` */
  addSourceVerbose(filePathsAndOptions: Mu.Array<Mu.String>, tag?: Mu.String | null): Promise<string>;
  /** `void commands.addSources(string[] fileNames, string tag = nil, bool processOpts = false, bool merge = false)` */
  addSources(fileNames: Mu.Array<Mu.String>, tag?: Mu.String | null, processOpts?: Mu.Bool, merge?: Mu.Bool): Promise<void>;
  /** `string[] commands.addSourcesVerbose(string[][] filePathsAndOptions, string tag = nil)` */
  addSourcesVerbose(filePathsAndOptions: Mu.Array<Mu.Array<Mu.String>>, tag?: Mu.String | null): Promise<string[]>;
  /** `void commands.addToSource(string fileName, string tag = nil)` */
  addToSource(fileName: Mu.String, tag?: Mu.String | null): Promise<void>;
  /** `void commands.addToSource(string sourceNode, string fileName, string tag)` */
  addToSource(sourceNode: Mu.String, fileName: Mu.String, tag: Mu.String): Promise<void>;
  /** `int commands.alertPanel(bool associated, int type, string title, string message, string button0, string button1, string button2)` */
  alertPanel(associated: Mu.Bool, type: Mu.Number, title: Mu.String, message: Mu.String | null, button0: Mu.String, button1: Mu.String | null, button2: Mu.String | null): Promise<number>;
  /** `(float,int[]) commands.audioCacheInfo()` */
  audioCacheInfo(): Promise<[number, number[]]>;
  /** `int commands.audioCacheMode()` */
  audioCacheMode(): Promise<number>;
  /** `float commands.audioTextureComplete()` */
  audioTextureComplete(): Promise<number>;
  /** `int commands.audioTextureID()` */
  audioTextureID(): Promise<number>;
  /** `void commands.beginCompoundCommand(string name)` */
  beginCompoundCommand(name: Mu.String): Promise<void>;
  /** `string commands.bgMethod()` */
  bgMethod(): Promise<string>;
  /** `void commands.bind(string modeName, string tableName, string eventName, (void;Event) func, string description = nil)` */
  bind(modeName: Mu.String, tableName: Mu.String, eventName: Mu.String, func: Mu.String | Mu.Printed, description?: Mu.String | null): Promise<void>;
  /** `void commands.bindRegex(string modeName, string tableName, string eventPattern, (void;Event) func, string description = nil)` */
  bindRegex(modeName: Mu.String, tableName: Mu.String, eventPattern: Mu.String, func: Mu.String | Mu.Printed, description?: Mu.String | null): Promise<void>;
  /** `string commands.bindingDocumentation(string eventName, string modeName = nil, string tableName = nil)` */
  bindingDocumentation(eventName: Mu.String, modeName?: Mu.String | null, tableName?: Mu.String | null): Promise<string>;
  /** `(string,string)[] commands.bindings()` */
  bindings(): Promise<[string, string][]>;
  /** `string commands.cacheDir()` */
  cacheDir(): Promise<string>;
  /** `(int64,int64,int64,float,float,float,int[]) commands.cacheInfo()` */
  cacheInfo(): Promise<[number | bigint, number | bigint, number | bigint, number, number, number, number[]]>;
  /** `int commands.cacheMode()` */
  cacheMode(): Promise<number>;
  /** `bool commands.cacheOutsideRegion()` */
  cacheOutsideRegion(): Promise<boolean>;
  /** `int commands.cacheSize()` */
  cacheSize(): Promise<number>;
  /** `void commands.center()` */
  center(): Promise<void>;
  /** `void commands.clearAllButFrame(int frame)` */
  clearAllButFrame(frame: Mu.Number): Promise<void>;
  /** `void commands.clearHistory()` */
  clearHistory(): Promise<void>;
  /** `void commands.clearSession()` */
  clearSession(): Promise<void>;
  /** `void commands.close()` */
  close(): Promise<void>;
  /** `string[] commands.closestNodesOfType(string typeName, string root = nil, int depth = 0)` */
  closestNodesOfType(typeName: Mu.String, root?: Mu.String | null, depth?: Mu.Number): Promise<string[]>;
  /** `string commands.commandLineFlag(string flagName, string defaultValue = nil)` */
  commandLineFlag(flagName: Mu.String, defaultValue?: Mu.String | null): Promise<string>;
  /** `float commands.contentAspect()` */
  contentAspect(): Promise<number>;
  /** `string[] commands.contractSequences(string[] files)` */
  contractSequences(files: Mu.Array<Mu.String>): Promise<string[]>;
  /** `void commands.crash()` */
  crash(): Promise<void>;
  /** `int commands.currentFrameStatus()` */
  currentFrameStatus(): Promise<number>;
  /** `object commands.data()` */
  data(): Promise<any>;
  /** `void commands.deactivateMode(string name)` */
  deactivateMode(name: Mu.String): Promise<void>;
  /** `string commands.decodePassword(string password)` */
  decodePassword(password: Mu.String): Promise<string>;
  /** `void commands.defineMinorMode(string name, string sortKey = nil, int order = 0)` */
  defineMinorMode(name: Mu.String, sortKey?: Mu.String | null, order?: Mu.Number): Promise<void>;
  /** `void commands.defineModeMenu(string mode, MenuItem[] menu, bool strict = false)` */
  defineModeMenu(mode: Mu.String, menu: Mu.Array<MenuItemArgument>, strict?: Mu.Bool): Promise<void>;
  /** `void commands.deleteNode(string nodeName)` */
  deleteNode(nodeName: Mu.String): Promise<void>;
  /** `void commands.deleteProperty(string propertyName)` */
  deleteProperty(propertyName: Mu.String): Promise<void>;
  /** `float commands.devicePixelRatio()` */
  devicePixelRatio(): Promise<number>;
  /** `void commands.disableEventCategory(string category)` */
  disableEventCategory(category: Mu.String): Promise<void>;
  /** `void commands.editNodeSource(string nodeName)` */
  editNodeSource(nodeName: Mu.String): Promise<void>;
  /** `void commands.editProfiles()` */
  editProfiles(): Promise<void>;
  /** `float commands.elapsedTime()` */
  elapsedTime(): Promise<number>;
  /** `void commands.enableEventCategory(string category)` */
  enableEventCategory(category: Mu.String): Promise<void>;
  /** `string commands.encodePassword(string password)` */
  encodePassword(password: Mu.String): Promise<string>;
  /** `void commands.endCompoundCommand()` */
  endCompoundCommand(): Promise<void>;
  /** `string commands.eval(string text)` */
  eval(text: Mu.String): Promise<string>;
  /** `vector float[2] commands.eventToCameraSpace(string sourceName, vector float[2] point)` */
  eventToCameraSpace(sourceName: Mu.String, point: Mu.Numbers): Promise<[number, number]>;
  /** `vector float[2] commands.eventToImageSpace(string sourceName, vector float[2] point, bool normalizedImageOrigin = false)` */
  eventToImageSpace(sourceName: Mu.String, point: Mu.Numbers, normalizedImageOrigin?: Mu.Bool): Promise<[number, number]>;
  /** `string[] commands.existingFilesInSequence(string sequence)` */
  existingFilesInSequence(sequence: Mu.String): Promise<string[]>;
  /** `int[] commands.existingFramesInSequence(string sequence)` */
  existingFramesInSequence(sequence: Mu.String): Promise<number[]>;
  /** `void commands.exportCurrentFrame(string filename)` */
  exportCurrentFrame(filename: Mu.String): Promise<void>;
  /** `void commands.exportCurrentSourceFrame(string filename)` */
  exportCurrentSourceFrame(filename: Mu.String): Promise<void>;
  /** `int commands.fileKind(string filename)` */
  fileKind(filename: Mu.String): Promise<number>;
  /** `void commands.flushCachedNode(string nodeName, bool fileDataAlso = false)` */
  flushCachedNode(nodeName: Mu.String, fileDataAlso?: Mu.Bool): Promise<void>;
  /** `void commands.flushImageFBOs()` */
  flushImageFBOs(): Promise<void>;
  /** `float commands.fps()` */
  fps(): Promise<number>;
  /** `int commands.frame()` */
  frame(): Promise<number>;
  /** `int commands.frameEnd()` */
  frameEnd(): Promise<number>;
  /** `int commands.frameStart()` */
  frameStart(): Promise<number>;
  /** `vector float[4] commands.framebufferPixelValue(float px, float py)` */
  framebufferPixelValue(px: Mu.Number, py: Mu.Number): Promise<[number, number, number, number]>;
  /** `void commands.fullScreenMode(bool active)` */
  fullScreenMode(active: Mu.Bool): Promise<void>;
  /** `string commands.getApplicationType()` */
  getApplicationType(): Promise<string>;
  /** `byte[] commands.getByteProperty(string propertyName, int start = 0, int num = 2147483647)` */
  getByteProperty(propertyName: Mu.String, start?: Mu.Number, num?: Mu.Number): Promise<number[]>;
  /** `(string,string)[] commands.getCurrentAttributes()` */
  getCurrentAttributes(): Promise<[string, string][]>;
  /** `string[] commands.getCurrentImageChannelNames()` */
  getCurrentImageChannelNames(): Promise<string[]>;
  /** `vector float[2] commands.getCurrentImageSize()` */
  getCurrentImageSize(): Promise<[number, number]>;
  /** `string[] commands.getCurrentNodesOfType(string typeName)` */
  getCurrentNodesOfType(typeName: Mu.String): Promise<string[]>;
  /** `vector float[4] commands.getCurrentPixelValue(vector float[2] point)` */
  getCurrentPixelValue(point: Mu.Numbers): Promise<[number, number, number, number]>;
  /** `int commands.getFiltering()` */
  getFiltering(): Promise<number>;
  /** `float[] commands.getFloatProperty(string propertyName, int start = 0, int num = 2147483647)` */
  getFloatProperty(propertyName: Mu.String, start?: Mu.Number, num?: Mu.Number): Promise<number[]>;
  /** `half[] commands.getHalfProperty(string propertyName, int start = 0, int num = 2147483647)` */
  getHalfProperty(propertyName: Mu.String, start?: Mu.Number, num?: Mu.Number): Promise<number[]>;
  /** `int[] commands.getIntProperty(string propertyName, int start = 0, int num = 2147483647)` */
  getIntProperty(propertyName: Mu.String, start?: Mu.Number, num?: Mu.Number): Promise<number[]>;
  /** `string commands.getReleaseVariant()` */
  getReleaseVariant(): Promise<string>;
  /** `string commands.getRendererType()` */
  getRendererType(): Promise<string>;
  /** `int commands.getSessionType()` */
  getSessionType(): Promise<number>;
  /** `string[] commands.getStringProperty(string propertyName, int start = 0, int num = 2147483647)` */
  getStringProperty(propertyName: Mu.String, start?: Mu.Number, num?: Mu.Number): Promise<string[]>;
  /** `int[] commands.getVersion()` */
  getVersion(): Promise<number[]>;
  /** `void commands.hopProfDynName(string name)` */
  hopProfDynName(name: Mu.String): Promise<void>;
  /** `void commands.httpGet(string url, [(string,string)] headers, string replyEvent, string authenticationEvent = nil, string progressEvent = nil, bool ignoreSslErrors = false, bool urlIsEncoded = false)` */
  httpGet(url: Mu.String, headers: Mu.Array<Mu.Array<Mu.String>>, replyEvent: Mu.String, authenticationEvent?: Mu.String | null, progressEvent?: Mu.String | null, ignoreSslErrors?: Mu.Bool, urlIsEncoded?: Mu.Bool): Promise<void>;
  /** `void commands.httpPost(string url, [(string,string)] headers, string postString, string replyEvent, string authenticationEvent = nil, string progressEvent = nil, bool ignoreSslErrors = false, bool urlIsEncoded = false)` */
  httpPost(url: Mu.String, headers: Mu.Array<Mu.Array<Mu.String>>, postString: Mu.String, replyEvent: Mu.String, authenticationEvent?: Mu.String | null, progressEvent?: Mu.String | null, ignoreSslErrors?: Mu.Bool, urlIsEncoded?: Mu.Bool): Promise<void>;
  /** `void commands.httpPost(string url, [(string,string)] headers, byte[] postData, string replyEvent, string authenticationEvent = nil, string progressEvent = nil, bool ignoreSslErrors = false, bool urlIsEncoded = false)` */
  httpPost(url: Mu.String, headers: Mu.Array<Mu.Array<Mu.String>>, postData: Mu.Numbers, replyEvent: Mu.String, authenticationEvent?: Mu.String | null, progressEvent?: Mu.String | null, ignoreSslErrors?: Mu.Bool, urlIsEncoded?: Mu.Bool): Promise<void>;
  /** `void commands.httpPut(string url, [(string,string)] headers, string putString, string replyEvent, string authenticationEvent = nil, string progressEvent = nil, bool ignoreSslErrors = false, bool urlIsEncoded = false)` */
  httpPut(url: Mu.String, headers: Mu.Array<Mu.Array<Mu.String>>, putString: Mu.String, replyEvent: Mu.String, authenticationEvent?: Mu.String | null, progressEvent?: Mu.String | null, ignoreSslErrors?: Mu.Bool, urlIsEncoded?: Mu.Bool): Promise<void>;
  /** `void commands.httpPut(string url, [(string,string)] headers, byte[] putData, string replyEvent, string authenticationEvent = nil, string progressEvent = nil, bool ignoreSslErrors = false, bool urlIsEncoded = false)` */
  httpPut(url: Mu.String, headers: Mu.Array<Mu.Array<Mu.String>>, putData: Mu.Numbers, replyEvent: Mu.String, authenticationEvent?: Mu.String | null, progressEvent?: Mu.String | null, ignoreSslErrors?: Mu.Bool, urlIsEncoded?: Mu.Bool): Promise<void>;
  /** `(vector float[2])[] commands.imageGeometry(string name, bool useStencil = true)` */
  imageGeometry(name: Mu.String, useStencil?: Mu.Bool): Promise<[number, number][]>;
  /** `(vector float[2])[] commands.imageGeometryByIndex(int index, bool useStencil = true)` */
  imageGeometryByIndex(index: Mu.Number, useStencil?: Mu.Bool): Promise<[number, number][]>;
  /** `(vector float[2])[] commands.imageGeometryByTag(string name, string value, bool useStencil = true)` */
  imageGeometryByTag(name: Mu.String, value: Mu.String, useStencil?: Mu.Bool): Promise<[number, number][]>;
  /** `vector float[2] commands.imageToEventSpace(string sourceName, vector float[2] point, bool normalizedImageOrigin = false)` */
  imageToEventSpace(sourceName: Mu.String, point: Mu.Numbers, normalizedImageOrigin?: Mu.Bool): Promise<[number, number]>;
  /** `PixelImageInfo[] commands.imagesAtPixel(vector float[2] point, string tag = nil, bool sourcesOnly = false)` */
  imagesAtPixel(point: Mu.Numbers, tag?: Mu.String | null, sourcesOnly?: Mu.Bool): Promise<PixelImageInfo[]>;
  /** `int commands.inPoint()` */
  inPoint(): Promise<number>;
  /** `int commands.inc()` */
  inc(): Promise<number>;
  /** `string commands.inputAtPixel(vector float[2] point, bool strict = true)` */
  inputAtPixel(point: Mu.Numbers, strict?: Mu.Bool): Promise<string>;
  /** `void commands.insertByteProperty(string propertyName, byte[] value, int beforeIndex = 2147483647)` */
  insertByteProperty(propertyName: Mu.String, value: Mu.Numbers, beforeIndex?: Mu.Number): Promise<void>;
  /** `void commands.insertCreatePixelBlock(Event event)` */
  insertCreatePixelBlock(event: never): Promise<void>;
  /** `void commands.insertFloatProperty(string propertyName, float[] value, int beforeIndex = 2147483647)` */
  insertFloatProperty(propertyName: Mu.String, value: Mu.Numbers, beforeIndex?: Mu.Number): Promise<void>;
  /** `void commands.insertHalfProperty(string propertyName, half[] value, int beforeIndex = 2147483647)` */
  insertHalfProperty(propertyName: Mu.String, value: Mu.Numbers, beforeIndex?: Mu.Number): Promise<void>;
  /** `void commands.insertIntProperty(string propertyName, int[] value, int beforeIndex = 2147483647)` */
  insertIntProperty(propertyName: Mu.String, value: Mu.Numbers, beforeIndex?: Mu.Number): Promise<void>;
  /** `void commands.insertStringProperty(string propertyName, string[] value, int beforeIndex = 2147483647)` */
  insertStringProperty(propertyName: Mu.String, value: Mu.Array<Mu.String>, beforeIndex?: Mu.Number): Promise<void>;
  /** `IOFormat[] commands.ioFormats()` */
  ioFormats(): Promise<IOFormat[]>;
  /** `IOParameter[] commands.ioParameters(string extension, bool forEncode, string codec = nil)` */
  ioParameters(extension: Mu.String, forEncode: Mu.Bool, codec?: Mu.String | null): Promise<IOParameter[]>;
  /** `bool commands.isBottomViewToolbarVisible()` */
  isBottomViewToolbarVisible(): Promise<boolean>;
  /** `bool commands.isBuffering()` */
  isBuffering(): Promise<boolean>;
  /** `bool commands.isCaching()` */
  isCaching(): Promise<boolean>;
  /** `bool commands.isConsoleVisible()` */
  isConsoleVisible(): Promise<boolean>;
  /** `bool commands.isCurrentFrameError()` */
  isCurrentFrameError(): Promise<boolean>;
  /** `bool commands.isCurrentFrameIncomplete()` */
  isCurrentFrameIncomplete(): Promise<boolean>;
  /** `bool commands.isDebug()` */
  isDebug(): Promise<boolean>;
  /** `bool commands.isEventCategoryEnabled(string category)` */
  isEventCategoryEnabled(category: Mu.String): Promise<boolean>;
  /** `bool commands.isFullScreen()` */
  isFullScreen(): Promise<boolean>;
  /** `bool commands.isMarked(int frame)` */
  isMarked(frame: Mu.Number): Promise<boolean>;
  /** `bool commands.isMenuBarVisible()` */
  isMenuBarVisible(): Promise<boolean>;
  /** `bool commands.isModeActive(string name)` */
  isModeActive(name: Mu.String): Promise<boolean>;
  /** `bool commands.isPlaying()` */
  isPlaying(): Promise<boolean>;
  /** `bool commands.isRealtime()` */
  isRealtime(): Promise<boolean>;
  /** `bool commands.isTimerRunning()` */
  isTimerRunning(): Promise<boolean>;
  /** `bool commands.isTopViewToolbarVisible()` */
  isTopViewToolbarVisible(): Promise<boolean>;
  /** `void commands.javascriptMuExport(qt.QWebEnginePage frame)` */
  javascriptMuExport(frame: never): Promise<void>;
  /** `void commands.launchTLI()` */
  launchTLI(): Promise<void>;
  /** `int commands.licensingState()` */
  licensingState(): Promise<number>;
  /** `void commands.loadChangedFrames(string[] sourceNodes)` */
  loadChangedFrames(sourceNodes: Mu.Array<Mu.String>): Promise<void>;
  /** `int commands.loadCount()` */
  loadCount(): Promise<number>;
  /** `void commands.loadSettingsIntoOptions()` */
  loadSettingsIntoOptions(): Promise<void>;
  /** `int commands.loadTotal()` */
  loadTotal(): Promise<number>;
  /** `void commands.logMetrics(string event)` */
  logMetrics(event: Mu.String): Promise<void>;
  /** `void commands.logMetricsWithProperties(string event, string properties)` */
  logMetricsWithProperties(event: Mu.String, properties: Mu.String): Promise<void>;
  /** `qt.QWidget commands.mainViewWidget()` */
  mainViewWidget(): Promise<Mu.Printed>;
  /** `qt.QMainWindow commands.mainWindowWidget()` */
  mainWindowWidget(): Promise<Mu.Printed>;
  /** `int[] commands.mapPropertyToGlobalFrames(string propName, int maxDepth, string root = nil)` */
  mapPropertyToGlobalFrames(propName: Mu.String, maxDepth: Mu.Number, root?: Mu.String | null): Promise<number[]>;
  /** `vector float[4] commands.margins()` */
  margins(): Promise<[number, number, number, number]>;
  /** `void commands.markFrame(int frame, bool mark)` */
  markFrame(frame: Mu.Number, mark: Mu.Bool): Promise<void>;
  /** `int[] commands.markedFrames()` */
  markedFrames(): Promise<number[]>;
  /** `float commands.mbps()` */
  mbps(): Promise<number>;
  /** `MetaEvalInfo[] commands.metaEvaluate(int frame, string root = nil, string leaf = nil, bool unique = true)` */
  metaEvaluate(frame: Mu.Number, root?: Mu.String | null, leaf?: Mu.String | null, unique?: Mu.Bool): Promise<MetaEvalInfo[]>;
  /** `MetaEvalInfo[] commands.metaEvaluateClosestByType(int frame, string typeName, string root = nil, bool unique = true)` */
  metaEvaluateClosestByType(frame: Mu.Number, typeName: Mu.String, root?: Mu.String | null, unique?: Mu.Bool): Promise<MetaEvalInfo[]>;
  /** `string commands.myNetworkHost()` */
  myNetworkHost(): Promise<string>;
  /** `int commands.myNetworkPort()` */
  myNetworkPort(): Promise<number>;
  /** `void commands.narrowToRange(int frameStart, int frameEnd)` */
  narrowToRange(frameStart: Mu.Number, frameEnd: Mu.Number): Promise<void>;
  /** `int commands.narrowedFrameEnd()` */
  narrowedFrameEnd(): Promise<number>;
  /** `int commands.narrowedFrameStart()` */
  narrowedFrameStart(): Promise<number>;
  /** `vector float[2] commands.ndcToEventSpace(vector float[2] point)` */
  ndcToEventSpace(point: Mu.Numbers): Promise<[number, number]>;
  /** `qt.QNetworkAccessManager commands.networkAccessManager()` */
  networkAccessManager(): Promise<Mu.Printed>;
  /** `string commands.newImageSource(string mediaName, int width, int height, int uncropWidth, int uncropHeight, int uncropX, int uncropY, float pixelAspect, int channels, int bitsPerChannel, bool floatingPoint, int startFrame, int endFrame, float fps, string[] layers = nil, string[] views = nil)` */
  newImageSource(mediaName: Mu.String, width: Mu.Number, height: Mu.Number, uncropWidth: Mu.Number, uncropHeight: Mu.Number, uncropX: Mu.Number, uncropY: Mu.Number, pixelAspect: Mu.Number, channels: Mu.Number, bitsPerChannel: Mu.Number, floatingPoint: Mu.Bool, startFrame: Mu.Number, endFrame: Mu.Number, fps: Mu.Number, layers?: Mu.Array<Mu.String> | null, views?: Mu.Array<Mu.String> | null): Promise<string>;
  /** `string commands.newImageSourcePixels(string sourceName, int frame, string layer = nil, string view = nil)` */
  newImageSourcePixels(sourceName: Mu.String, frame: Mu.Number, layer?: Mu.String | null, view?: Mu.String | null): Promise<string>;
  /** `void commands.newNDProperty(string propertyName, int propertyType, (int,int,int,int) propertyDimensions)` */
  newNDProperty(propertyName: Mu.String, propertyType: Mu.Number, propertyDimensions: Mu.Numbers): Promise<void>;
  /** `string commands.newNode(string nodeType, string nodeName = nil)` */
  newNode(nodeType: Mu.String, nodeName?: Mu.String | null): Promise<string>;
  /** `void commands.newProperty(string propertyName, int propertyType, int propertyWidth)` */
  newProperty(propertyName: Mu.String, propertyType: Mu.Number, propertyWidth: Mu.Number): Promise<void>;
  /** `void commands.newSession(string[] files)` */
  newSession(files: Mu.Array<Mu.String> | null): Promise<void>;
  /** `string commands.nextUIName(string uiName)` */
  nextUIName(uiName: Mu.String): Promise<string>;
  /** `string commands.nextViewNode()` */
  nextViewNode(): Promise<string>;
  /** `(string[],string[]) commands.nodeConnections(string nodeName, bool traverseGroups = false)` */
  nodeConnections(nodeName: Mu.String, traverseGroups?: Mu.Bool): Promise<[string[], string[]]>;
  /** `bool commands.nodeExists(string nodeName)` */
  nodeExists(nodeName: Mu.String): Promise<boolean>;
  /** `string commands.nodeGroup(string nodeName)` */
  nodeGroup(nodeName: Mu.String): Promise<string>;
  /** `string commands.nodeGroupRoot(string nodeName)` */
  nodeGroupRoot(nodeName: Mu.String): Promise<string>;
  /** `NodeImageGeometry commands.nodeImageGeometry(string nodeName, int frame)` */
  nodeImageGeometry(nodeName: Mu.String, frame: Mu.Number): Promise<NodeImageGeometry>;
  /** `NodeRangeInfo commands.nodeRangeInfo(string nodeName)` */
  nodeRangeInfo(nodeName: Mu.String): Promise<NodeRangeInfo>;
  /** `string commands.nodeType(string nodeName)` */
  nodeType(nodeName: Mu.String): Promise<string>;
  /** `string[] commands.nodeTypes(bool userVisibleOnly = false)` */
  nodeTypes(userVisibleOnly?: Mu.Bool): Promise<string[]>;
  /** `string[] commands.nodes()` */
  nodes(): Promise<string[]>;
  /** `string[] commands.nodesInGroup(string nodeName)` */
  nodesInGroup(nodeName: Mu.String): Promise<string[]>;
  /** `string[] commands.nodesOfType(string typeName)` */
  nodesOfType(typeName: Mu.String): Promise<string[]>;
  /** `void commands.ocioUpdateConfig(string node = nil)` */
  ocioUpdateConfig(node?: Mu.String | null): Promise<void>;
  /** `string[] commands.openFileDialog(bool associated, bool multiple = false, bool directory = false, string filter = nil, string defaultPath = nil)` */
  openFileDialog(associated: Mu.Bool, multiple?: Mu.Bool, directory?: Mu.Bool, filter?: Mu.String | null, defaultPath?: Mu.String | null): Promise<string[]>;
  /** `string[] commands.openFileDialog(bool associated, bool multiple, bool directory, [(string,string)] filters, string defaultPath = nil)` */
  openFileDialog(associated: Mu.Bool, multiple: Mu.Bool, directory: Mu.Bool, filters: Mu.Array<Mu.Array<Mu.String>> | null, defaultPath?: Mu.String | null): Promise<string[]>;
  /** `string[] commands.openMediaFileDialog(bool associated, int selectType, string filter = nil, string defaultPath = nil, string label = nil)` */
  openMediaFileDialog(associated: Mu.Bool, selectType: Mu.Number, filter?: Mu.String | null, defaultPath?: Mu.String | null, label?: Mu.String | null): Promise<string[]>;
  /** `void commands.openUrl(string url)` */
  openUrl(url: Mu.String): Promise<void>;
  /** `void commands.openUrlFromUrl(qt.QUrl url)` */
  openUrlFromUrl(url: never): Promise<void>;
  /** `int commands.optionsNoPackages()` */
  optionsNoPackages(): Promise<number>;
  /** `int commands.optionsPlay()` */
  optionsPlay(): Promise<number>;
  /** `void commands.optionsPlayReset()` */
  optionsPlayReset(): Promise<void>;
  /** `int commands.optionsProgressiveLoading()` */
  optionsProgressiveLoading(): Promise<number>;
  /** `int commands.outPoint()` */
  outPoint(): Promise<number>;
  /** `string[] commands.packageListFromSetting(string settingName)` */
  packageListFromSetting(settingName: Mu.String): Promise<string[]>;
  /** `void commands.play()` */
  play(): Promise<void>;
  /** `int commands.playMode()` */
  playMode(): Promise<number>;
  /** `void commands.popEventTable()` */
  popEventTable(): Promise<void>;
  /** `void commands.popEventTable(string table)` */
  popEventTable(table: Mu.String): Promise<void>;
  /** `void commands.popupMenu(Event event, MenuItem[] menu = nil)` */
  popupMenu(event: never, menu?: Mu.Array<MenuItemArgument> | null): Promise<void>;
  /** `void commands.popupMenuAtPoint(int x, int y, MenuItem[] menu = nil)` */
  popupMenuAtPoint(x: Mu.Number, y: Mu.Number, menu?: Mu.Array<MenuItemArgument> | null): Promise<void>;
  /** `qt.QTabWidget commands.prefTabWidget()` */
  prefTabWidget(): Promise<Mu.Printed>;
  /** `bool commands.presentationMode()` */
  presentationMode(): Promise<boolean>;
  /** `string commands.previousViewNode()` */
  previousViewNode(): Promise<string>;
  /** `bool commands.progressiveSourceLoading()` */
  progressiveSourceLoading(): Promise<boolean>;
  /** `string[] commands.properties(string nodeName)` */
  properties(nodeName: Mu.String): Promise<string[]>;
  /** `bool commands.propertyExists(string propertyName)` */
  propertyExists(propertyName: Mu.String): Promise<boolean>;
  /** `PropertyInfo commands.propertyInfo(string propertyName)` */
  propertyInfo(propertyName: Mu.String): Promise<PropertyInfo>;
  /** `void commands.pushEventTable(string table)` */
  pushEventTable(table: Mu.String): Promise<void>;
  /** `void commands.putUrlOnClipboard(string url, string title, bool doEncode = true)` */
  putUrlOnClipboard(url: Mu.String, title: Mu.String, doEncode?: Mu.Bool): Promise<void>;
  /** `string commands.queryDriverAttribute(string attribute)` */
  queryDriverAttribute(attribute: Mu.String): Promise<string>;
  /** `void commands.readCDL(string filename, string nodeName, bool activate = false)` */
  readCDL(filename: Mu.String, nodeName: Mu.String, activate?: Mu.Bool): Promise<void>;
  /** `void commands.readLUT(string filename, string nodeName, bool activate = false)` */
  readLUT(filename: Mu.String, nodeName: Mu.String, activate?: Mu.Bool): Promise<void>;
  /** `void commands.readProfile(string fileName, string node, bool usePath = true, string tag = nil)` */
  readProfile(fileName: Mu.String, node: Mu.String, usePath?: Mu.Bool, tag?: Mu.String | null): Promise<void>;
  /** `SettingsValue commands.readSetting(string group, string name, SettingsValue defaultValue)` */
  readSetting(group: Mu.String, name: Mu.String, defaultValue: SettingsValueArgument): Promise<SettingsValue>;
  /** `float commands.realFPS()` */
  realFPS(): Promise<number>;
  /** `void commands.redo()` */
  redo(): Promise<void>;
  /** `string[] commands.redoHistory()` */
  redoHistory(): Promise<string[]>;
  /** `string commands.redoPathSwapVars(string pathWithoutVars)` */
  redoPathSwapVars(pathWithoutVars: Mu.String): Promise<string>;
  /** `void commands.redraw()` */
  redraw(): Promise<void>;
  /** `void commands.refreshOutputVideoDevice()` */
  refreshOutputVideoDevice(): Promise<void>;
  /** `void commands.releaseAllCachedImages()` */
  releaseAllCachedImages(): Promise<void>;
  /** `void commands.releaseAllUnusedImages()` */
  releaseAllUnusedImages(): Promise<void>;
  /** `void commands.reload()` */
  reload(): Promise<void>;
  /** `void commands.reload(int startFrame, int endFrame)` */
  reload(startFrame: Mu.Number, endFrame: Mu.Number): Promise<void>;
  /** `void commands.relocateSource(string oldFileName, string newFileName)` */
  relocateSource(oldFileName: Mu.String, newFileName: Mu.String): Promise<void>;
  /** `void commands.relocateSource(string sourceNode, string oldFileName, string newFileName)` */
  relocateSource(sourceNode: Mu.String, oldFileName: Mu.String, newFileName: Mu.String): Promise<void>;
  /** `string[] commands.remoteApplications()` */
  remoteApplications(): Promise<string[]>;
  /** `void commands.remoteConnect(string name, string host, int port = 0)` */
  remoteConnect(name: Mu.String, host: Mu.String, port?: Mu.Number): Promise<void>;
  /** `bool commands.remoteConnectionIsIncoming(string connection)` */
  remoteConnectionIsIncoming(connection: Mu.String): Promise<boolean>;
  /** `string[] commands.remoteConnections()` */
  remoteConnections(): Promise<string[]>;
  /** `string[] commands.remoteContacts()` */
  remoteContacts(): Promise<string[]>;
  /** `int commands.remoteDefaultPermission()` */
  remoteDefaultPermission(): Promise<number>;
  /** `void commands.remoteDisconnect(string remoteContact)` */
  remoteDisconnect(remoteContact: Mu.String): Promise<void>;
  /** `string commands.remoteLocalContactName()` */
  remoteLocalContactName(): Promise<string>;
  /** `void commands.remoteNetwork(bool on)` */
  remoteNetwork(on: Mu.Bool): Promise<void>;
  /** `int commands.remoteNetworkStatus()` */
  remoteNetworkStatus(): Promise<number>;
  /** `void commands.remoteSendDataEvent(string event, string target, string interp, byte[] data, string[] recipients)` */
  remoteSendDataEvent(event: Mu.String, target: Mu.String, interp: Mu.String, data: Mu.Numbers, recipients: Mu.Array<Mu.String>): Promise<void>;
  /** `void commands.remoteSendEvent(string event, string target, string contents, string[] recipients = nil)` */
  remoteSendEvent(event: Mu.String, target: Mu.String, contents: Mu.String, recipients?: Mu.Array<Mu.String> | null): Promise<void>;
  /** `void commands.remoteSendMessage(string message, string[] recipients = nil)` */
  remoteSendMessage(message: Mu.String, recipients?: Mu.Array<Mu.String> | null): Promise<void>;
  /** `RenderedImageInfo[] commands.renderedImages()` */
  renderedImages(): Promise<RenderedImageInfo[]>;
  /** `void commands.resetMbps()` */
  resetMbps(): Promise<void>;
  /** `void commands.resizeFit()` */
  resizeFit(): Promise<void>;
  /** `void commands.rvioSetup()` */
  rvioSetup(): Promise<void>;
  /** `string commands.saveFileDialog(bool associated, string filter = nil, string defaultPath = nil, bool directory = false)` */
  saveFileDialog(associated: Mu.Bool, filter?: Mu.String | null, defaultPath?: Mu.String | null, directory?: Mu.Bool): Promise<string>;
  /** `void commands.saveSession(string fileName, bool asACopy = false, bool compressed = false, bool sparse = false)` */
  saveSession(fileName: Mu.String, asACopy?: Mu.Bool, compressed?: Mu.Bool, sparse?: Mu.Bool): Promise<void>;
  /** `void commands.scrubAudio(bool on, float chunkDuration = 0.0, int loopCount = 0)` */
  scrubAudio(on: Mu.Bool, chunkDuration?: Mu.Number, loopCount?: Mu.Number): Promise<void>;
  /** `string commands.sendInternalEvent(string eventName, string contents = nil, string senderName = nil)` */
  sendInternalEvent(eventName: Mu.String, contents?: Mu.String | null, senderName?: Mu.String | null): Promise<string>;
  /** `(string,int) commands.sequenceOfFile(string file)` */
  sequenceOfFile(file: Mu.String): Promise<[string, number]>;
  /** `qt.QToolBar commands.sessionBottomToolBar()` */
  sessionBottomToolBar(): Promise<Mu.Printed>;
  /** `string commands.sessionFileName()` */
  sessionFileName(): Promise<string>;
  /** `void commands.sessionFromUrl(string url)` */
  sessionFromUrl(url: Mu.String): Promise<void>;
  /** `string commands.sessionName()` */
  sessionName(): Promise<string>;
  /** `string[] commands.sessionNames()` */
  sessionNames(): Promise<string[]>;
  /** `void commands.setActiveSourceMediaRep(string sourceNode, string mediaRepName, string tag = nil)` */
  setActiveSourceMediaRep(sourceNode: Mu.String, mediaRepName: Mu.String, tag?: Mu.String | null): Promise<void>;
  /** `void commands.setAudioCacheMode(int mode)` */
  setAudioCacheMode(mode: Mu.Number): Promise<void>;
  /** `void commands.setBGMethod(string methodName)` */
  setBGMethod(methodName: Mu.String): Promise<void>;
  /** `void commands.setByteProperty(string propertyName, byte[] value, bool allowResize = false)` */
  setByteProperty(propertyName: Mu.String, value: Mu.Numbers, allowResize?: Mu.Bool): Promise<void>;
  /** `void commands.setCacheMode(int mode)` */
  setCacheMode(mode: Mu.Number): Promise<void>;
  /** `void commands.setCacheOutsideRegion(bool cacheOutside)` */
  setCacheOutsideRegion(cacheOutside: Mu.Bool): Promise<void>;
  /** `void commands.setCursor(int cursorType)` */
  setCursor(cursorType: Mu.Number): Promise<void>;
  /** `void commands.setDriverAttribute(string attribute, string value)` */
  setDriverAttribute(attribute: Mu.String, value: Mu.String): Promise<void>;
  /** `void commands.setEventTableBBox(string modeName, string tableName, vector float[2] min, vector float[2] max)` */
  setEventTableBBox(modeName: Mu.String, tableName: Mu.String, min: Mu.Numbers, max: Mu.Numbers): Promise<void>;
  /** `void commands.setFPS(float fps)` */
  setFPS(fps: Mu.Number): Promise<void>;
  /** `void commands.setFilterLiveReviewEvents(bool shouldFilterEvents)` */
  setFilterLiveReviewEvents(shouldFilterEvents: Mu.Bool): Promise<void>;
  /** `void commands.setFiltering(int filterType)` */
  setFiltering(filterType: Mu.Number): Promise<void>;
  /** `void commands.setFloatProperty(string propertyName, float[] value, bool allowResize = false)` */
  setFloatProperty(propertyName: Mu.String, value: Mu.Numbers, allowResize?: Mu.Bool): Promise<void>;
  /** `void commands.setFrame(int frame)` */
  setFrame(frame: Mu.Number): Promise<void>;
  /** `void commands.setFrameEnd(int frame)` */
  setFrameEnd(frame: Mu.Number): Promise<void>;
  /** `void commands.setFrameStart(int frame)` */
  setFrameStart(frame: Mu.Number): Promise<void>;
  /** `void commands.setHalfProperty(string propertyName, half[] value, bool allowResize = false)` */
  setHalfProperty(propertyName: Mu.String, value: Mu.Numbers, allowResize?: Mu.Bool): Promise<void>;
  /** `void commands.setHardwareStereoMode(bool active)` */
  setHardwareStereoMode(active: Mu.Bool): Promise<void>;
  /** `void commands.setInPoint(int frame)` */
  setInPoint(frame: Mu.Number): Promise<void>;
  /** `void commands.setInc(int inc)` */
  setInc(inc: Mu.Number): Promise<void>;
  /** `void commands.setIntProperty(string propertyName, int[] value, bool allowResize = false)` */
  setIntProperty(propertyName: Mu.String, value: Mu.Numbers, allowResize?: Mu.Bool): Promise<void>;
  /** `void commands.setMargins(vector float[4] margins, bool allDevices = false)` */
  setMargins(margins: Mu.Numbers, allDevices?: Mu.Bool): Promise<void>;
  /** `void commands.setNodeInputs(string nodeName, string[] inputNodes)` */
  setNodeInputs(nodeName: Mu.String, inputNodes: Mu.Array<Mu.String>): Promise<void>;
  /** `void commands.setOutPoint(int frame)` */
  setOutPoint(frame: Mu.Number): Promise<void>;
  /** `void commands.setPlayMode(int mode)` */
  setPlayMode(mode: Mu.Number): Promise<void>;
  /** `void commands.setPresentationDevice(string name)` */
  setPresentationDevice(name: Mu.String): Promise<void>;
  /** `void commands.setPresentationMode(bool value)` */
  setPresentationMode(value: Mu.Bool): Promise<void>;
  /** `void commands.setProgressiveSourceLoading(bool enable)` */
  setProgressiveSourceLoading(enable: Mu.Bool): Promise<void>;
  /** `void commands.setRealtime(bool realtime)` */
  setRealtime(realtime: Mu.Bool): Promise<void>;
  /** `void commands.setRemoteDefaultPermission(int permission)` */
  setRemoteDefaultPermission(permission: Mu.Number): Promise<void>;
  /** `string commands.setRemoteLocalContactName(string name)` */
  setRemoteLocalContactName(name: Mu.String): Promise<string>;
  /** `void commands.setRendererType(string name)` */
  setRendererType(name: Mu.String): Promise<void>;
  /** `void commands.setSessionFileName(string name)` */
  setSessionFileName(name: Mu.String): Promise<void>;
  /** `void commands.setSessionName(string name)` */
  setSessionName(name: Mu.String): Promise<void>;
  /** `void commands.setSessionType(int sessionType)` */
  setSessionType(sessionType: Mu.Number): Promise<void>;
  /** `void commands.setSourceMedia(string sourceNode, string[] fileNames, string tag = nil)` */
  setSourceMedia(sourceNode: Mu.String, fileNames: Mu.Array<Mu.String>, tag?: Mu.String | null): Promise<void>;
  /** `void commands.setStringProperty(string propertyName, string[] value, bool allowResize = false)` */
  setStringProperty(propertyName: Mu.String, value: Mu.Array<Mu.String>, allowResize?: Mu.Bool): Promise<void>;
  /** `void commands.setUIBlocked(bool blocked)` */
  setUIBlocked(blocked: Mu.Bool): Promise<void>;
  /** `void commands.setViewNode(string nodeName)` */
  setViewNode(nodeName: Mu.String): Promise<void>;
  /** `void commands.setViewSize(int width, int height)` */
  setViewSize(width: Mu.Number, height: Mu.Number): Promise<void>;
  /** `void commands.setWindowTitle(string title)` */
  setWindowTitle(title: Mu.String): Promise<void>;
  /** `string commands.shortAppName()` */
  shortAppName(): Promise<string>;
  /** `void commands.showBottomViewToolbar(bool show)` */
  showBottomViewToolbar(show: Mu.Bool): Promise<void>;
  /** `void commands.showConsole()` */
  showConsole(): Promise<void>;
  /** `void commands.showDiagnostics()` */
  showDiagnostics(): Promise<void>;
  /** `void commands.showNetworkDialog()` */
  showNetworkDialog(): Promise<void>;
  /** `void commands.showTopViewToolbar(bool show)` */
  showTopViewToolbar(show: Mu.Bool): Promise<void>;
  /** `int commands.skipped()` */
  skipped(): Promise<number>;
  /** `PixelImageInfo[] commands.sourceAtPixel(vector float[2] p)` */
  sourceAtPixel(p: Mu.Numbers): Promise<PixelImageInfo[]>;
  /** `(string,string)[] commands.sourceAttributes(string sourceName, string mediaName = nil)` */
  sourceAttributes(sourceName: Mu.String, mediaName?: Mu.String | null): Promise<[string, string][]>;
  /** `(string,byte[])[] commands.sourceDataAttributes(string sourceName, string mediaName = nil)` */
  sourceDataAttributes(sourceName: Mu.String, mediaName?: Mu.String | null): Promise<[string, number[]][]>;
  /** `string[] commands.sourceDisplayChannelNames(string sourceName)` */
  sourceDisplayChannelNames(sourceName: Mu.String): Promise<string[]>;
  /** `(vector float[2])[] commands.sourceGeometry(string name)` */
  sourceGeometry(name: Mu.String): Promise<[number, number][]>;
  /** `(string,string[],string[]) commands.sourceMedia(string sourceName)` */
  sourceMedia(sourceName: Mu.String): Promise<[string, string[], string[]]>;
  /** `SourceMediaInfo commands.sourceMediaInfo(string sourceName, string mediaName = nil)` */
  sourceMediaInfo(sourceName: Mu.String, mediaName?: Mu.String | null): Promise<SourceMediaInfo>;
  /** `[SourceMediaInfo] commands.sourceMediaInfoList(string nodeName)` */
  sourceMediaInfoList(nodeName: Mu.String): Promise<SourceMediaInfo[]>;
  /** `string commands.sourceMediaRep(string sourceNode)` */
  sourceMediaRep(sourceNode: Mu.String): Promise<string>;
  /** `string commands.sourceMediaRepSourceNode(string sourceNode)` */
  sourceMediaRepSourceNode(sourceNode: Mu.String): Promise<string>;
  /** `string commands.sourceMediaRepSwitchNode(string sourceNode)` */
  sourceMediaRepSwitchNode(sourceNode: Mu.String): Promise<string>;
  /** `string[] commands.sourceMediaReps(string sourceNode)` */
  sourceMediaReps(sourceNode: Mu.String): Promise<string[]>;
  /** `(string,string)[] commands.sourceMediaRepsAndNodes(string sourceOrSwitchNode)` */
  sourceMediaRepsAndNodes(sourceOrSwitchNode: Mu.String): Promise<[string, string][]>;
  /** `string commands.sourceNameWithoutFrame(string name)` */
  sourceNameWithoutFrame(name: Mu.String): Promise<string>;
  /** `vector float[4] commands.sourcePixelValue(string sourceName, float px, float py)` */
  sourcePixelValue(sourceName: Mu.String, px: Mu.Number, py: Mu.Number): Promise<[number, number, number, number]>;
  /** `(string,int,int,int,float,bool,bool)[] commands.sources()` */
  sources(): Promise<[string, number, number, number, number, boolean, boolean][]>;
  /** `string[] commands.sourcesAtFrame(int frame)` */
  sourcesAtFrame(frame: Mu.Number): Promise<string[]>;
  /** `RenderedImageInfo[] commands.sourcesRendered()` */
  sourcesRendered(): Promise<RenderedImageInfo[]>;
  /** `void commands.spoofConnectionStream(string streamFile, float timeScale, bool verbose = false)` */
  spoofConnectionStream(streamFile: Mu.String, timeScale: Mu.Number, verbose?: Mu.Bool): Promise<void>;
  /** `void commands.startPreloadingMedia(string fileName)` */
  startPreloadingMedia(fileName: Mu.String): Promise<void>;
  /** `void commands.startTimer()` */
  startTimer(): Promise<void>;
  /** `bool commands.startupResize()` */
  startupResize(): Promise<boolean>;
  /** `bool commands.stereoSupported()` */
  stereoSupported(): Promise<boolean>;
  /** `void commands.stop()` */
  stop(): Promise<void>;
  /** `float commands.stopTimer()` */
  stopTimer(): Promise<number>;
  /** `string commands.testNodeInputs(string nodeName, string[] inputNodes)` */
  testNodeInputs(nodeName: Mu.String, inputNodes: Mu.Array<Mu.String>): Promise<string>;
  /** `float commands.theTime()` */
  theTime(): Promise<number>;
  /** `void commands.toggleMenuBar()` */
  toggleMenuBar(): Promise<void>;
  /** `void commands.unbind(string modeName, string tableName, string eventName)` */
  unbind(modeName: Mu.String, tableName: Mu.String, eventName: Mu.String): Promise<void>;
  /** `void commands.unbindRegex(string modeName, string tableName, string eventName)` */
  unbindRegex(modeName: Mu.String, tableName: Mu.String, eventName: Mu.String): Promise<void>;
  /** `void commands.undo()` */
  undo(): Promise<void>;
  /** `string[] commands.undoHistory()` */
  undoHistory(): Promise<string[]>;
  /** `string commands.undoPathSwapVars(string pathWithVars)` */
  undoPathSwapVars(pathWithVars: Mu.String): Promise<string>;
  /** `void commands.updateLUT()` */
  updateLUT(): Promise<void>;
  /** `void commands.updateNodeDefinition_(string defitionName)` */
  updateNodeDefinition_(defitionName: Mu.String): Promise<void>;
  /** `string commands.validateShotgunToken(int port = -1, string tag = nil)` */
  validateShotgunToken(port?: Mu.Number, tag?: Mu.String | null): Promise<string>;
  /** `string commands.videoDeviceIDString(string moduleName, string deviceName, int idtype)` */
  videoDeviceIDString(moduleName: Mu.String, deviceName: Mu.String, idtype: Mu.Number): Promise<string>;
  /** `VideoDeviceState commands.videoState()` */
  videoState(): Promise<VideoDeviceState>;
  /** `string commands.viewNode()` */
  viewNode(): Promise<string>;
  /** `string[] commands.viewNodes()` */
  viewNodes(): Promise<string[]>;
  /** `vector float[2] commands.viewSize()` */
  viewSize(): Promise<[number, number]>;
  /** `void commands.waitForProgressiveLoading()` */
  waitForProgressiveLoading(): Promise<void>;
  /** `void commands.watchFile(string filename, bool watch)` */
  watchFile(filename: Mu.String, watch: Mu.Bool): Promise<void>;
  /** `void commands.writeAllNodeDefinitions(string fileName, bool inlineSourceCode = true)` */
  writeAllNodeDefinitions(fileName: Mu.String, inlineSourceCode?: Mu.Bool): Promise<void>;
  /** `void commands.writeNodeDefinition(string nodeName, string fileName, bool inlineSourceCode = true)` */
  writeNodeDefinition(nodeName: Mu.String, fileName: Mu.String, inlineSourceCode?: Mu.Bool): Promise<void>;
  /** `void commands.writeProfile(string fileName, string node, string comments = nil)` */
  writeProfile(fileName: Mu.String, node: Mu.String, comments?: Mu.String | null): Promise<void>;
  /** `void commands.writeSetting(string group, string name, SettingsValue value)` */
  writeSetting(group: Mu.String, name: Mu.String, value: SettingsValueArgument): Promise<void>;
  /** `SettingsValue commands.readSetting(string group, string name, SettingsValue defaultValue)` */
  readSettings(group: Mu.String, name: Mu.String, defaultValue: SettingsValueArgument): Promise<SettingsValue>;
  /** `void commands.writeSetting(string group, string name, SettingsValue value)` */
  writeSettings(group: Mu.String, name: Mu.String, value: SettingsValueArgument): Promise<void>;
}

export interface ExtraCommands {
  /** `void extra_commands._print(string s)` */
  _print(s: Mu.String): Promise<void>;
  /** `rvtypes.Mode extra_commands.activatePackageModeEntry(string modeModuleName)` */
  activatePackageModeEntry(modeModuleName: Mu.String): Promise<RvtypesMode>;
  /** `void extra_commands.activateSync()` */
  activateSync(): Promise<void>;
  /** `void extra_commands.appendToProp(string name, string value)` */
  appendToProp(name: Mu.String, value: Mu.String): Promise<void>;
  /** `string extra_commands.associatedNode(string typeName, string nodeName)` */
  associatedNode(typeName: Mu.String, nodeName: Mu.String): Promise<string>;
  /** `string[] extra_commands.associatedNodes(string typeName, string nodeName)` */
  associatedNodes(typeName: Mu.String, nodeName: Mu.String): Promise<string[]>;
  /** `string extra_commands.associatedVideoDevice(string displayGroup)` */
  associatedVideoDevice(displayGroup: Mu.String): Promise<string>;
  /** `(float,float,int[]) extra_commands.cacheUsage()` */
  cacheUsage(): Promise<[number, number, number[]]>;
  /** `void extra_commands.centerResizeFit()` */
  centerResizeFit(): Promise<void>;
  /** `void extra_commands.cprop(string name, int propType)` */
  cprop(name: Mu.String, propType: Mu.Number): Promise<void>;
  /** `float extra_commands.currentImageAspect()` */
  currentImageAspect(): Promise<number>;
  /** `void extra_commands.cycleNodeInputs(string node, bool forward)` */
  cycleNodeInputs(node: Mu.String, forward: Mu.Bool): Promise<void>;
  /** `rvtypes.Mode extra_commands.deactivatePackageModeEntry(string modeModuleName)` */
  deactivatePackageModeEntry(modeModuleName: Mu.String): Promise<RvtypesMode>;
  /** `void extra_commands.displayFeedback(string text, float duration = 2.0, (void;bool) g = nil, float[] textSizes = nil)` */
  displayFeedback(text: Mu.String, duration?: Mu.Number, g?: Mu.String | Mu.Printed | null, textSizes?: Mu.Numbers | null): Promise<void>;
  /** `void extra_commands.displayFeedback2(string text, float duration)` */
  displayFeedback2(text: Mu.String, duration: Mu.Number): Promise<void>;
  /** `void extra_commands.displayFeedbackQueue(string text, float duration = 2.0, (void;bool) g = nil, float[] textSizes = nil)` */
  displayFeedbackQueue(text: Mu.String, duration?: Mu.Number, g?: Mu.String | Mu.Printed | null, textSizes?: Mu.Numbers | null): Promise<void>;
  /** `void extra_commands.displayFeedbackQueue2(string text, float duration)` */
  displayFeedbackQueue2(text: Mu.String, duration: Mu.Number): Promise<void>;
  /** `void extra_commands.displayFeedbackQueueWithSizes(string text, float duration, float[] textSizes)` */
  displayFeedbackQueueWithSizes(text: Mu.String, duration: Mu.Number, textSizes: Mu.Numbers): Promise<void>;
  /** `void extra_commands.displayFeedbackWithSizes(string text, float duration, float[] textSizes)` */
  displayFeedbackWithSizes(text: Mu.String, duration: Mu.Number, textSizes: Mu.Numbers): Promise<void>;
  /** `bool extra_commands.existsInProp(string name, string value)` */
  existsInProp(name: Mu.String, value: Mu.String): Promise<boolean>;
  /** `int[] extra_commands.findAnnotatedFrames(string node = nil)` */
  findAnnotatedFrames(node?: Mu.String | null): Promise<number[]>;
  /** `void extra_commands.frameImage()` */
  frameImage(): Promise<void>;
  /** `string extra_commands.inputNodeUserNameAtFrame(int frame, string node)` */
  inputNodeUserNameAtFrame(frame: Mu.Number, node: Mu.String): Promise<string>;
  /** `string extra_commands.inputNodeUserNameAtFrame(int frame)` */
  inputNodeUserNameAtFrame(frame: Mu.Number): Promise<string>;
  /** `bool extra_commands.isNarrowed()` */
  isNarrowed(): Promise<boolean>;
  /** `bool extra_commands.isPlayable()` */
  isPlayable(): Promise<boolean>;
  /** `bool extra_commands.isPlayingBackwards()` */
  isPlayingBackwards(): Promise<boolean>;
  /** `bool extra_commands.isPlayingForwards()` */
  isPlayingForwards(): Promise<boolean>;
  /** `bool extra_commands.isSessionEmpty()` */
  isSessionEmpty(): Promise<boolean>;
  /** `bool extra_commands.isViewNode(string name)` */
  isViewNode(name: Mu.String): Promise<boolean>;
  /** `void extra_commands.loadCurrentSourcesChangedFrames()` */
  loadCurrentSourcesChangedFrames(): Promise<void>;
  /** `bool extra_commands.minorModeIsLoaded(string nm)` */
  minorModeIsLoaded(nm: Mu.String): Promise<boolean>;
  /** `string[] extra_commands.nodesInEvalPath(int frame, string typeName = "", string nodeName = nil)` */
  nodesInEvalPath(frame: Mu.Number, typeName?: Mu.String, nodeName?: Mu.String | null): Promise<string[]>;
  /** `string[] extra_commands.nodesInGroupOfType(string groupNode, string typeName)` */
  nodesInGroupOfType(groupNode: Mu.String, typeName: Mu.String): Promise<string[]>;
  /** `string[][] extra_commands.nodesUnderPointer(Event event, string typeName = "")` */
  nodesUnderPointer(event: never, typeName?: Mu.String): Promise<string[][]>;
  /** `int extra_commands.numFrames()` */
  numFrames(): Promise<number>;
  /** `void extra_commands.popInputToTop(string node, int index)` */
  popInputToTop(node: Mu.String, index: Mu.Number): Promise<void>;
  /** `void extra_commands.popInputToTop(string node, string input)` */
  popInputToTop(node: Mu.String, input: Mu.String): Promise<void>;
  /** `void extra_commands.recordPixelInfo(Event event)` */
  recordPixelInfo(event: never | null): Promise<void>;
  /** `void extra_commands.reloadInOut()` */
  reloadInOut(): Promise<void>;
  /** `void extra_commands.removeFromProp(string name, string value)` */
  removeFromProp(name: Mu.String, value: Mu.String): Promise<void>;
  /** `float extra_commands.scale()` */
  scale(): Promise<number>;
  /** `int[] extra_commands.sequenceBoundaries(string node = nil)` */
  sequenceBoundaries(node?: Mu.String | null): Promise<number[]>;
  /** `void extra_commands.set(string name, float[] value)` */
  set(name: Mu.String, value: Mu.Numbers): Promise<void>;
  /** `void extra_commands.set(string name, string value)` */
  set(name: Mu.String, value: Mu.String): Promise<void>;
  /** `void extra_commands.set(string name, int value)` */
  set(name: Mu.String, value: Mu.Number): Promise<void>;
  /** `void extra_commands.set(string name, float value)` */
  set(name: Mu.String, value: Mu.Number): Promise<void>;
  /** `void extra_commands.set(string name, string[] value)` */
  set(name: Mu.String, value: Mu.Array<Mu.String>): Promise<void>;
  /** `void extra_commands.set(string name, int[] value)` */
  set(name: Mu.String, value: Mu.Numbers): Promise<void>;
  /** `void extra_commands.setActiveState()` */
  setActiveState(): Promise<void>;
  /** `string[] extra_commands.setDisplayProfilesFromSettings()` */
  setDisplayProfilesFromSettings(): Promise<string[]>;
  /** `void extra_commands.setInactiveState()` */
  setInactiveState(): Promise<void>;
  /** `void extra_commands.setScale(float s)` */
  setScale(s: Mu.Number): Promise<void>;
  /** `void extra_commands.setTranslation(vector float[2] t)` */
  setTranslation(t: Mu.Numbers): Promise<void>;
  /** `void extra_commands.setUIName(string node, string val)` */
  setUIName(node: Mu.String, val: Mu.String): Promise<void>;
  /** `int extra_commands.sourceFrame(int atframe, string root = nil)` */
  sourceFrame(atframe: Mu.Number, root?: Mu.String | null): Promise<number>;
  /** `(int,int,int,int,bool,int) extra_commands.sourceImageStructure(string n, string m = nil)` */
  sourceImageStructure(n: Mu.String, m?: Mu.String | null): Promise<[number, number, number, number, boolean, number]>;
  /** `MetaEvalInfo extra_commands.sourceMetaInfoAtFrame(int atframe, string root = nil)` */
  sourceMetaInfoAtFrame(atframe: Mu.Number, root?: Mu.String | null): Promise<MetaEvalInfo>;
  /** `void extra_commands.stepBackward(int n)` */
  stepBackward(n: Mu.Number): Promise<void>;
  /** `void extra_commands.stepBackward1()` */
  stepBackward1(): Promise<void>;
  /** `void extra_commands.stepBackward10()` */
  stepBackward10(): Promise<void>;
  /** `void extra_commands.stepBackward100()` */
  stepBackward100(): Promise<void>;
  /** `void extra_commands.stepForward(int n)` */
  stepForward(n: Mu.Number): Promise<void>;
  /** `void extra_commands.stepForward1()` */
  stepForward1(): Promise<void>;
  /** `void extra_commands.stepForward10()` */
  stepForward10(): Promise<void>;
  /** `void extra_commands.stepForward100()` */
  stepForward100(): Promise<void>;
  /** `void extra_commands.toggleFilter()` */
  toggleFilter(): Promise<void>;
  /** `void extra_commands.toggleForwardsBackwards()` */
  toggleForwardsBackwards(): Promise<void>;
  /** `void extra_commands.toggleFullScreen()` */
  toggleFullScreen(): Promise<void>;
  /** `void extra_commands.toggleMotionScope()` */
  toggleMotionScope(): Promise<void>;
  /** `void extra_commands.toggleMotionScopeFromState(rvtypes.State state)` */
  toggleMotionScopeFromState(state: RvtypesStateArgument): Promise<void>;
  /** `void extra_commands.togglePlay()` */
  togglePlay(): Promise<void>;
  /** `void extra_commands.togglePlayIfNoScrub()` */
  togglePlayIfNoScrub(): Promise<void>;
  /** `void extra_commands.togglePlayVerbose(bool verbose)` */
  togglePlayVerbose(verbose: Mu.Bool): Promise<void>;
  /** `void extra_commands.toggleRealtime()` */
  toggleRealtime(): Promise<void>;
  /** `void extra_commands.toggleSync()` */
  toggleSync(): Promise<void>;
  /** `string extra_commands.topLevelGroup(string innode)` */
  topLevelGroup(innode: Mu.String): Promise<string>;
  /** `vector float[2] extra_commands.translation()` */
  translation(): Promise<[number, number]>;
  /** `string extra_commands.uiName(string innode)` */
  uiName(innode: Mu.String): Promise<string>;
  /** `void extra_commands.updatePixelInfo(Event event)` */
  updatePixelInfo(event: never | null): Promise<void>;
}
