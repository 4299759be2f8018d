//! What minifb leaves undone on Windows.

#![expect(unsafe_code, reason = "minifb gives its window as a bare handle")]

use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::{null, null_mut, without_provenance};

use anyhow::Result;
use sokoban_app::{Input, Point};
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, POINT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTOPRIMARY, MONITORINFO, MonitorFromWindow, ScreenToClient,
};
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::System::SystemServices::{MK_CONTROL, MK_LBUTTON};
use windows_sys::Win32::UI::Controls::WM_MOUSELEAVE;
use windows_sys::Win32::UI::HiDpi::GetDpiForSystem;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetCapture, MAPVK_VSC_TO_VK, MapVirtualKeyW, ReleaseCapture, SetCapture, TME_LEAVE,
    TRACKMOUSEEVENT, TrackMouseEvent,
};
use windows_sys::Win32::UI::Shell::{
    DefSubclassProc, DragAcceptFiles, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    AdjustWindowRect, DefWindowProcW, GWL_STYLE, GetWindowLongW, GetWindowPlacement, GetWindowRect,
    ICON_BIG, ICON_SMALL, KF_ALTDOWN, LoadIconW, SWP_FRAMECHANGED, SWP_NOMOVE, SWP_NOSIZE,
    SWP_NOZORDER, SendMessageW, SetProcessDPIAware, SetWindowLongW, SetWindowPlacement,
    SetWindowPos, USER_DEFAULT_SCREEN_DPI, WHEEL_DELTA, WINDOWPLACEMENT, WM_DROPFILES,
    WM_LBUTTONDOWN, WM_LBUTTONUP, WM_MOUSEMOVE, WM_MOUSEWHEEL, WM_RBUTTONDOWN, WM_SETICON,
    WM_SYSCHAR, WM_SYSKEYDOWN, WS_OVERLAPPEDWINDOW,
};

use super::inbox::{self, Event};
use super::screen::Screen;
use crate::mouse::{AWAY, Report};

/// The number that the build script's icon has in the program.
const ICON: usize = 1;
/// The scan code of the key to the right of Tab.
const FIRST_LETTER: u32 = 0x10;

/// Also tells Windows not to stretch the window, which would blur it.
pub fn screen() -> Screen {
    let mut frame = RECT::default();
    // SAFETY: the one pointer is to a local of the right type.
    let dots_per_inch = unsafe {
        SetProcessDPIAware();
        AdjustWindowRect(&mut frame, WS_OVERLAPPEDWINDOW, 0);
        GetDpiForSystem()
    };
    let (room, frame) = (sides(monitor(null_mut()).rcWork), sides(frame));
    Screen {
        room: [0, 1].map(|axis| (room[axis] - frame[axis]).max(0).cast_unsigned()),
        percent: 100 * dots_per_inch / USER_DEFAULT_SCREEN_DPI,
    }
}

/// Each call here takes the handle of a window that is gone as a failure, and does nothing.
pub struct Desktop {
    window: HWND,
    /// Where the window was before it filled the screen.
    placement: WINDOWPLACEMENT,
}

impl Desktop {
    pub fn adopt(window: &mut minifb::Window) -> Result<Self> {
        // minifb hears of no change of size before its first update.
        window.update();
        let window = window.get_window_handle();
        // SAFETY: the window is this thread's, and a resource's number stands in for its name.
        unsafe {
            SetWindowSubclass(window, Some(filter_message), 0, 0);
            DragAcceptFiles(window, 1);
            let icon = LoadIconW(GetModuleHandleW(null()), without_provenance(ICON));
            for size in [ICON_SMALL, ICON_BIG] {
                SendMessageW(window, WM_SETICON, size as WPARAM, icon as LPARAM);
            }
            let letter = MapVirtualKeyW(FIRST_LETTER, MAPVK_VSC_TO_VK);
            inbox::post_layout(char::from_u32(letter));
        }
        centre(window);
        let placement = WINDOWPLACEMENT {
            length: size_of::<WINDOWPLACEMENT>() as u32,
            ..WINDOWPLACEMENT::default()
        };
        Ok(Self { window, placement })
    }

    /// A window without a frame that covers its monitor also covers the taskbar.
    pub fn set_full_screen(&mut self, is_wanted: bool) -> Result<()> {
        let (window, frame) = (self.window, WS_OVERLAPPEDWINDOW.cast_signed());
        let redraw = SWP_FRAMECHANGED | SWP_NOZORDER;
        // SAFETY: the placement is ours, and states its own length.
        unsafe {
            let style = GetWindowLongW(window, GWL_STYLE);
            if is_wanted {
                GetWindowPlacement(window, &mut self.placement);
                SetWindowLongW(window, GWL_STYLE, style & !frame);
                let all = monitor(window).rcMonitor;
                let [width, height] = sides(all);
                SetWindowPos(window, null_mut(), all.left, all.top, width, height, redraw);
            } else {
                SetWindowLongW(window, GWL_STYLE, style | frame);
                SetWindowPlacement(window, &self.placement);
                let in_place = redraw | SWP_NOMOVE | SWP_NOSIZE;
                SetWindowPos(window, null_mut(), 0, 0, 0, 0, in_place);
            }
        }
        Ok(())
    }

    pub fn has_focus(&self, window: &minifb::Window) -> bool {
        window.is_active()
    }

    /// Each message was posted as it came.
    pub fn collect(&mut self, _: impl FnMut()) -> Result<()> {
        Ok(())
    }
}

/// Sees each message before minifb does.
unsafe extern "system" fn filter_message(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    let has_alt = (second >> 16) as u32 & KF_ALTDOWN != 0;
    let at = Point::new((second as i16).into(), ((second >> 16) as i16).into());
    let keys = first as u32;
    // SAFETY: Windows calls this with a message's own arguments, which are passed on unchanged.
    unsafe {
        match message {
            // minifb would take Alt+F4 for F4, and keep it from closing the window.
            WM_SYSKEYDOWN | WM_SYSCHAR if has_alt => {
                return DefWindowProcW(window, message, first, second);
            }
            WM_LBUTTONDOWN => {
                // So that a drag also ends when the button comes up outside the window.
                SetCapture(window);
                inbox::post_mouse(Report::Press, at);
            }
            WM_LBUTTONUP => {
                inbox::post_mouse(Report::Free, at);
                ReleaseCapture();
            }
            WM_RBUTTONDOWN => inbox::post_mouse(Report::OtherPress, at),
            WM_MOUSEMOVE if keys & MK_LBUTTON != 0 => inbox::post_mouse(Report::Drag, at),
            WM_MOUSEMOVE => {
                TrackMouseEvent(&mut TRACKMOUSEEVENT {
                    cbSize: size_of::<TRACKMOUSEEVENT>() as u32,
                    dwFlags: TME_LEAVE,
                    hwndTrack: window,
                    dwHoverTime: 0,
                });
                inbox::post_mouse(Report::Free, at);
            }
            WM_MOUSELEAVE if GetCapture() != window => inbox::post_mouse(Report::Free, AWAY),
            WM_MOUSEWHEEL => {
                // This message alone has its place on the screen.
                let mut place = POINT { x: at.x, y: at.y };
                ScreenToClient(window, &mut place);
                let notches = f32::from((first >> 16) as i16) / WHEEL_DELTA as f32;
                let ctrl = keys & MK_CONTROL != 0;
                let at = Point::new(place.x, place.y);
                inbox::post_mouse(Report::Wheel { notches, ctrl }, at);
            }
            WM_DROPFILES => inbox::post(Event::Input(Input::Dropped(first_file(first as HDROP)))),
            _ => {}
        }
        DefSubclassProc(window, message, first, second)
    }
}

/// # Safety
/// `files` comes from `WM_DROPFILES`, and is not used again.
unsafe fn first_file(files: HDROP) -> PathBuf {
    // SAFETY: the buffer is as long as the second call is told.
    unsafe {
        let room = DragQueryFileW(files, 0, null_mut(), 0) + 1;
        let mut name = vec![0; room as usize];
        let length = DragQueryFileW(files, 0, name.as_mut_ptr(), room);
        DragFinish(files);
        name.truncate(length as usize);
        OsString::from_wide(&name).into()
    }
}

/// Where Windows puts it, a large window hangs over the edge.
fn centre(window: HWND) {
    let (room, mut place) = (monitor(window).rcWork, RECT::default());
    // SAFETY: the one pointer is to a local of the right type.
    unsafe {
        GetWindowRect(window, &mut place);
        let [x, y] = [0, 1].map(|axis| (sides(room)[axis] - sides(place)[axis]).max(0) / 2);
        let (x, y, only_move) = (room.left + x, room.top + y, SWP_NOSIZE | SWP_NOZORDER);
        SetWindowPos(window, null_mut(), x, y, 0, 0, only_move);
    }
}

/// The monitor of `window`, or the main one.
fn monitor(window: HWND) -> MONITORINFO {
    let mut info = MONITORINFO {
        cbSize: size_of::<MONITORINFO>() as u32,
        ..MONITORINFO::default()
    };
    // SAFETY: `info` states its own length.
    unsafe {
        let monitor = MonitorFromWindow(window, MONITOR_DEFAULTTOPRIMARY);
        GetMonitorInfoW(monitor, &mut info);
    }
    info
}

fn sides(area: RECT) -> [i32; 2] {
    [area.right - area.left, area.bottom - area.top]
}
