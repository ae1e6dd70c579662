package tui

import (
	"cmp"
	"context"
	"image"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/huarong/huarong/internal/app"
	"github.com/huarong/huarong/internal/i18n"
	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/records"
)

// No screen is drawn in a smaller window than this.
var leastWindow = image.Pt(60, 20)

// screen is one page of the game. They lie on a stack, with the menu at the bottom.
type screen interface {
	// show is called whenever the screen comes to the top.
	show()
	// leave is called when the screen is taken off the stack.
	leave()
	// field is the name field that the screen shows, or nil.
	field() *nameField
	draw(*canvas)
	key(name string)
}

// Every screen embeds the model, and has these unless it needs its own.
func (*model) show()             {}
func (*model) leave()            {}
func (*model) field() *nameField { return nil }

// task is a message that Update runs, so that background work and timers can change the model safely.
type task func()

// model is what all screens share.
type model struct {
	*i18n.Translator
	ctx     context.Context
	app     *app.App
	options Options

	player      records.Player
	players     []records.Player
	settings    app.Settings
	defaultKeys app.Keys
	// nameDeclined keeps a player who gave no name from being asked at every win.
	nameDeclined bool

	screens []screen
	// unsaved holds the games that were left while the records could not be written.
	unsaved []*liveGame

	// notices last for the whole run, and lastError until the next input.
	notices   []message.Message
	lastError error

	window    image.Point
	profile   colorprofile.Profile
	dark      bool
	shown     *canvas
	lastClick click

	now      func() time.Time
	timer    func(time.Duration, task) tea.Cmd
	commands []tea.Cmd
}

func newModel(ctx context.Context, game *app.App, options Options) *model {
	return &model{
		ctx: ctx, app: game, options: options, profile: colorprofile.ASCII, dark: true, now: time.Now,
		timer: func(wait time.Duration, then task) tea.Cmd {
			return tea.Tick(wait, func(time.Time) tea.Msg { return then })
		},
	}
}

// Init implements tea.Model.
func (m *model) Init() tea.Cmd {
	m.send(tea.RequestBackgroundColor)
	return m.takeCommands()
}

// Update implements tea.Model.
func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case task:
		msg()
	case tea.WindowSizeMsg:
		m.window = image.Pt(msg.Width, msg.Height)
	case tea.ColorProfileMsg:
		if !m.options.NoColour {
			m.profile = msg.Profile
		}
	case tea.BackgroundColorMsg:
		m.dark = msg.IsDark()
	default:
		m.input(msg)
	}
	if game, playing := m.top().(*playScreen); playing {
		game.afterUpdate()
	}
	return m, m.takeCommands()
}

// View implements tea.Model.
func (m *model) View() tea.View {
	dark := m.settings.Theme == "dark" || m.settings.Theme != "light" && m.dark
	m.shown = newCanvas(m.window, newTheme(m.profile, dark))
	if m.tooSmall() {
		need := m.windowNeeded()
		text := m.T("tui.small", "Columns", need.X, "Rows", need.Y, "Width", m.window.X, "Height", m.window.Y)
		m.shown.writeCentred(m.shown.Bounds(), m.shown.text, wrap(text, max(m.window.X-2, 2))...)
	} else {
		m.top().draw(m.shown)
	}
	view := tea.NewView(m.shown.Render())
	view.AltScreen, view.ReportFocus, view.MouseMode = true, true, tea.MouseModeCellMotion
	if m.settings.Hover {
		view.MouseMode = tea.MouseModeAllMotion
	}
	if caret := m.shown.caret; caret != nil {
		view.Cursor = tea.NewCursor(caret.X, caret.Y)
	}
	return view
}

func (m *model) windowNeeded() image.Point {
	need := leastWindow
	if game, playing := m.top().(*playScreen); playing {
		size := game.leastSize()
		need = image.Pt(max(need.X, size.X), max(need.Y, size.Y))
	}
	return need
}

func (m *model) tooSmall() bool {
	need := m.windowNeeded()
	return m.window.X < need.X || m.window.Y < need.Y
}

func (m *model) top() screen { return m.screens[len(m.screens)-1] }

func (m *model) open(next screen) {
	m.screens = append(m.screens, next)
	next.show()
}

func (m *model) back() {
	if len(m.screens) > 1 {
		m.leaveScreens(m.screens[len(m.screens)-1:])
		m.screens = m.screens[:len(m.screens)-1]
		m.top().show()
	}
}

// leaveScreens ends what screens have begun, and saves their games.
func (m *model) leaveScreens(screens []screen) {
	for _, s := range screens {
		s.leave()
	}
	m.ok(m.saveLeftGames())
}

func (m *model) quit() { m.send(tea.Quit) }

func (m *model) send(command tea.Cmd) { m.commands = append(m.commands, command) }

func (m *model) takeCommands() tea.Cmd {
	all := tea.Batch(m.commands...)
	m.commands = nil
	return all
}

func (m *model) after(wait time.Duration, then task) { m.send(m.timer(wait, then)) }

// inBackground keeps slow work from holding up input. The work must not touch the model; then may,
// and is not called once the work is stopped.
func inBackground[T any](m *model, work func(context.Context) (T, error), then func(T, error)) (stop func()) {
	ctx, stop := context.WithCancel(m.ctx)
	m.send(func() tea.Msg {
		answer, err := work(ctx)
		return task(func() {
			if ctx.Err() == nil {
				then(answer, err)
			}
			stop()
		})
	})
	return stop
}

// ok shows an error, and reports whether there was none.
func (m *model) ok(err error) bool {
	if err != nil {
		m.lastError = err
	}
	return err == nil
}

func (m *model) noticeTexts() (texts []string) {
	if m.lastError != nil {
		texts = append(texts, m.Error(m.lastError))
	}
	for _, notice := range m.notices {
		texts = append(texts, m.Text(notice))
	}
	return texts
}

func (m *model) beep() {
	if m.settings.Sound {
		m.send(tea.Raw("\a"))
	}
}

func (m *model) playerRequest() app.PlayerRequest { return app.PlayerRequest{Player: m.player.ID} }

func (m *model) applyHello(hello app.Hello) {
	m.player, m.players, m.defaultKeys, m.notices = hello.Player, hello.Players, hello.DefaultKeys, hello.Notices
	m.applySettings(hello.Settings)
}

func (m *model) applySettings(settings app.Settings) {
	m.settings = settings
	chosen := settings.Language
	if chosen == "auto" {
		chosen = ""
	}
	if language := cmp.Or(m.options.Language, chosen, m.options.Locale); m.Translator == nil || m.Language() != language {
		m.Translator = i18n.New(language)
	}
}
