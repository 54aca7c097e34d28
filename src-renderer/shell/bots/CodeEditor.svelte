<script lang="ts">
  import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands'
  import { javascript } from '@codemirror/lang-javascript'
  import { bracketMatching, indentOnInput } from '@codemirror/language'
  import { EditorState } from '@codemirror/state'
  import { EditorView, keymap, lineNumbers } from '@codemirror/view'
  import { untrack } from 'svelte'
  import { codeTheme } from './code-theme'
  import { faultMarks, type LineFault, markFault } from './fault-mark'

  interface Props {
    label: string
    text: string
    isTypeScript: boolean
    fault?: LineFault
    /** Gives whether the change is taken. Without it, the text is only to be read. */
    onchange?: (text: string) => boolean
  }

  const { label, text, isTypeScript, fault, onchange }: Props = $props()
  let view = $state.raw<EditorView>()
  let refusals = $state(0)

  /** Left to Chromium, typing over a selection sets a style attribute, which the content security policy refuses. */
  function typeOver({ inputType, data }: InputEvent, editor: EditorView): boolean {
    const { state } = editor
    if (inputType !== 'insertText' || data === null || state.selection.main.empty) return false
    editor.dispatch(state.replaceSelection(data), { userEvent: 'input.type' })
    return true
  }

  const editing = [
    lineNumbers(),
    history(),
    indentOnInput(),
    bracketMatching(),
    faultMarks,
    // Ctrl+Enter is the page's, and a dropped file is the window's.
    keymap.of([...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'), ...historyKeymap, indentWithTab]),
    EditorView.domEventHandlers({
      drop: (event) => Boolean(event.dataTransfer?.files.length),
      beforeinput: typeOver,
    }),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged && !state.doc.eq(state.toText(text)) && !onchange?.(state.doc.toString())) refusals++
    }),
  ]

  /** In a shadow root CodeMirror adopts its styles, where the content security policy would refuse a style element. */
  function mount(host: HTMLElement): () => void {
    const root = host.attachShadow({ mode: 'open' })
    const made = untrack(() => {
      const extensions = [
        javascript({ typescript: isTypeScript }),
        codeTheme,
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        onchange ? editing : EditorState.readOnly.of(true),
      ]
      return new EditorView({ doc: text, extensions, parent: root, root })
    })
    view = made
    return () => made.destroy()
  }

  $effect(() => {
    void refusals
    if (!view || view.state.doc.eq(view.state.toText(text))) return
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } })
  })
  $effect(() => {
    if (view && onchange) markFault(view, fault)
  })

  export function focus(): void {
    view?.focus()
  }

  /** The window cannot see into the shadow root, and would take typing for commands. */
  function keepTyping(event: KeyboardEvent): void {
    const isCommand = event.ctrlKey || event.metaKey || event.altKey || /^F\d/.test(event.key)
    if (event.defaultPrevented || !isCommand) event.stopPropagation()
  }
</script>

<div role="presentation" onkeydown={keepTyping} {@attach mount}></div>

<style>
  div {
    height: 100%;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-large);
    background: var(--surface);
  }

  div:focus-within {
    border-color: var(--focus);
    outline: 1px solid var(--focus);
  }
</style>
