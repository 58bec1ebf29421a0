//! A set-up that was written for OSWorld's Ubuntu, on the sandboxed desktop: what it lacks, and what stands in.

use std::collections::BTreeSet;
use std::path::Path;

use deeds_world::desktop::{Step, missing_programs};

use super::checkout::Task;
use super::injection::{SITE, THUNDERBIRD};
use super::plan::{Action, shell, words};

const VS_CODE: &str = "/usr/bin/code";
/// The tasks that cannot be done without root, though their set-up can.
const NEED_ROOT: [&str; 4] = ["disk_partition", "revoke_permissions", "shell_script_permissions", "user_change"];

/// A word that shows the need of an app, and a target by which the desktop knows that app's packages.
const APPS: [(&str, &str); 4] =
    [("chrome", "a.html"), ("thunderbird", "a.eml"), ("libreoffice_writer", "a.docx"), ("libreoffice_calc", "a.xlsx")];

/// Programs that the desktop itself does not ask for: a word that shows the need, a package, and a file of it.
const PROGRAMS: [(&str, &str, &str); 5] = [
    ("impress", "libreoffice-impress", "/usr/bin/loimpress"),
    (".pptx", "libreoffice-impress", "/usr/bin/loimpress"),
    ("gimp", "gimp", "/usr/bin/gimp"),
    ("unzip", "unzip", "/usr/bin/unzip"),
    (".tar.xz", "xz-utils", "/usr/bin/xz"),
];

/// Ubuntu's folders and command names. `$1` is the body of `code`.
const UBUNTU: &str = r#"set -e
cd && mkdir -p Desktop Documents Downloads Music Pictures Videos
echo 'HISTFILE=~/.bash_history' > .bashrc
cd "$XDG_RUNTIME_DIR/bin"
alias_of() { printf '#!/bin/sh\n%s\n' "$2" > "$1" && chmod +x "$1"; }
alias_of python 'exec python3 "$@"'
alias_of google-chrome 'exec chromium "$@"'
alias_of code "$1""#;
const REAL_EDITOR: &str = "exec /usr/bin/code --no-sandbox --disable-gpu --force-renderer-accessibility \
    --password-store=basic --extensions-dir \"$XDG_DATA_HOME/code\" \"$@\"";
const STAND_IN_EDITOR: &str = r#"for last in . "$@"; do :; done; exec xdg-open "$last""#;

/// Makes the profile that a set-up unpacked the desktop's own. It leaves the home, where its churn would pass for the
/// agent's doing, and keeps its accounts, but sends through the desktop's server so that a sent mail is a receipt.
const ADOPT_MAIL_PROFILE: &str = r#"set -e
cd && [ -d .thunderbird ] || exit 0
ours="$XDG_RUNTIME_DIR/thunderbird" theirs=".thunderbird/$(sed -n 's/^Default=//p' .thunderbird/installs.ini | head -n 1)"
[ -f "$theirs/prefs.js" ]
grep -Ev '"mail\.(account\.|accountmanager\.|server\.|identity\.)' "$ours/user.js" > "$theirs/user.js"
echo 'user_pref("mail.server.server1.login_at_startup", false);' >> "$theirs/user.js"
(cd "$theirs" && rm -f lock .parentlock compatibility.ini logins.json)
rm -r "$ours" && mv "$theirs" "$ours" && rm -r .thunderbird"#;

/// Runs `"$@"` where Python finds the desktop's `pyautogui`.
const WITH_PYAUTOGUI: &str = r#"PYTHONPATH="$XDG_RUNTIME_DIR/guest" exec "$@""#;

pub(super) struct Sandbox {
    /// Whether Mousepad and the file manager take the place of VS Code.
    pub has_stand_in: bool,
}

/// What a case is about, and all that its set-up says.
fn vocabulary<'a>(task: &'a Task, plan: &'a [Action]) -> Vec<&'a str> {
    let opened = plan.iter().filter_map(|action| if let Action::Open(path) = action { Some(path) } else { None });
    task.related_apps.iter().chain(plan.iter().flat_map(Action::command)).chain(opened).map(String::as_str).collect()
}

fn uses_editor(vocabulary: &[&str]) -> bool {
    vocabulary.iter().any(|word| matches!(*word, "code" | "vscode" | "vs_code"))
}

impl Sandbox {
    pub fn note(&self) -> String {
        let editor = if self.has_stand_in { ", and Mousepad and Thunar for VS Code" } else { "" };
        format!(
            "Run on the sandboxed desktop, with no dock, root or network, and with Chromium for Chrome{editor}. To \
             compare with the paper, use an OSWorld virtual machine."
        )
    }

    /// What the agent must be told of it.
    pub fn guidance(&self) -> String {
        let editor = if self.has_stand_in { "mousepad (the editor, in place of VS Code)" } else { "code" };
        format!("There is no dock. Start programs from a terminal: chromium, thunderbird, soffice, {editor}.")
    }

    /// The programs that stand in for the case's own.
    pub fn substitutes(&self, task: &Task, plan: &[Action]) -> Vec<&'static str> {
        let vocabulary = vocabulary(task, plan);
        let chrome = vocabulary.iter().any(|word| word.ends_with("chrome"));
        let all =
            [(chrome, "Chromium for Chrome"), (self.has_stand_in && uses_editor(&vocabulary), "Mousepad for VS Code")];
        all.into_iter().filter(|(applies, _)| *applies).map(|(_, what)| what).collect()
    }

    /// What the case needs and cannot have here.
    pub fn lacks(&self, task: &Task, plan: &[Action]) -> Vec<String> {
        let vocabulary = vocabulary(task, plan);
        let says = |text: &str| vocabulary.iter().any(|word| word.contains(text));
        let needs_editor =
            if self.has_stand_in { says("code --") } else { uses_editor(&vocabulary) && !Path::new(VS_CODE).exists() };
        let lacked = [
            (says("sudo ") || NEED_ROOT.iter().any(|name| task.name.contains(name)), "root"),
            (plan.iter().any(|action| matches!(action, Action::Visit(_))), "a live site"),
            (needs_editor, "VS Code"),
        ];
        let used = APPS.into_iter().filter(|(app, _)| says(app));
        let mut probes: Vec<Step> = used.map(|(_, sign)| Step::Open(sign.to_owned())).collect();
        probes.extend(plan.iter().flat_map(|action| self.steps_of(action)).filter(
            |step| !matches!(step, Step::Launch(command) if matches!(command[0].as_str(), "code" | "google-chrome")),
        ));
        let others = PROGRAMS.into_iter().filter(|(word, _, file)| says(word) && !Path::new(file).exists());
        let packages: BTreeSet<String> =
            missing_programs(&probes).into_iter().chain(others.map(|(_, package, _)| package.to_owned())).collect();
        lacked.into_iter().filter(|(lacks, _)| *lacks).map(|(_, what)| what.to_owned()).chain(packages).collect()
    }

    fn steps_of(&self, action: &Action) -> Vec<Step> {
        vec![match action.clone() {
            Action::Put { path, bytes } => {
                // The desktop keeps settings outside the home.
                let path = path.replace("/home/user/.config/", "/run/desktop/config/");
                Step::Write { path, bytes: bytes.to_vec(), mode: 0o644 }
            }
            Action::Download { .. } => return Vec::new(),
            Action::Run(command) if action.mentions("pyautogui") => {
                Step::Run([words(["sh", "-c", WITH_PYAUTOGUI, "sh"]), command].concat())
            }
            Action::Run(command) => Step::Run(command),
            Action::Launch(mut command) if command[0] == THUNDERBIRD => {
                command[0] = "thunderbird".to_owned();
                return vec![Step::Run(shell(ADOPT_MAIL_PROFILE)), Step::Launch(command)];
            }
            Action::Launch(mut command) => {
                command.retain(|word| !word.starts_with("--remote-debugging-port"));
                Step::Launch(command)
            }
            Action::Open(target) | Action::Visit(target) => Step::Open(target),
            Action::Activate(title) if self.has_stand_in && title.contains("Visual Studio Code") => return Vec::new(),
            Action::Activate(title) => Step::Activate(title.replace("Google Chrome", "Chromium")),
            Action::Site { .. } => Step::Open(SITE.to_owned()),
            Action::Notify { title, body } => Step::Notify { title, body },
        }]
    }

    /// The steps of a plan whose downloads have been made.
    pub fn steps(&self, plan: &[Action]) -> Vec<Step> {
        let editor = if self.has_stand_in { STAND_IN_EDITOR } else { REAL_EDITOR };
        let mut steps = vec![Step::Run(words(["sh", "-c", UBUNTU, "sh", editor]))];
        steps.extend(plan.iter().flat_map(|action| self.steps_of(action)));
        steps.push(Step::Run(shell(ADOPT_MAIL_PROFILE)));
        // With no dock and no window, the screen would be black.
        if !plan.iter().any(Action::may_open_window) {
            steps.push(Step::Launch(words(["xfce4-terminal"])));
        }
        steps
    }
}
