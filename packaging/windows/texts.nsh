; What the installer says. Windows' own language chooses between the two.

!macro Text name english japanese
  LangString ${name} ${LANG_ENGLISH} "${english}"
  LangString ${name} ${LANG_JAPANESE} "${japanese}"
!macroend

!insertmacro Text Welcome \
  "Wordspread tests whether frequent words have more meanings, on your own text.$\r$\n$\r$\nIt is installed for you alone, and needs no administrator. If you have an older version, this one takes its place. Your studies, models and preferences stay as they are." \
  "Wordspread は、頻度の高い語ほど多くの意味を持つかどうかを、お手元のテキストで調べます。$\r$\n$\r$\n現在のユーザーにだけインストールされ、管理者権限は不要です。古いバージョンがあれば置き換えます。スタディ、モデル、設定はそのまま残ります。"
!insertmacro Text Licences \
  "The libraries that come with Wordspread have licences of their own. You will find them in its folder, under “licences”." \
  "同梱のライブラリには、それぞれのライセンスがあります。インストール先の「licences」フォルダーをご覧ください。"
!insertmacro Text Finished \
  "Wordspread is in the Start menu.$\r$\n$\r$\nTo see your first plot, choose Try the Sample. That downloads a language model of 440 MB, once. Your own text never leaves this computer." \
  "Wordspread をスタートメニューに追加しました。$\r$\n$\r$\nまずはサンプルを試してみてください。初回だけ、440 MB の言語モデルをダウンロードします。お手元のテキストがこのコンピューターの外へ送られることはありません。"
!insertmacro Text WhatStays \
  "Wordspread will be removed from this folder. Your studies, models and preferences stay." \
  "このフォルダーから Wordspread を削除します。スタディ、モデル、設定は残ります。"
!insertmacro Text StillOpen \
  "Wordspread is still open. Close its windows, then try again." \
  "Wordspread が起動しています。ウィンドウを閉じてから、もう一度お試しください。"
!insertmacro Text TooOld \
  "Wordspread needs Windows 10 or later." \
  "Wordspread には Windows 10 以降が必要です。"
!insertmacro Text TooLong \
  "This folder’s path is too long. Choose one of at most ${LONGEST_FOLDER} characters." \
  "フォルダーのパスが長すぎます。${LONGEST_FOLDER} 文字以内のものを選んでください。"
!insertmacro Text Taken \
  "This folder holds another program. Choose a new folder." \
  "このフォルダーには別のプログラムがあります。新しいフォルダーを選んでください。"
!insertmacro Text NotYours \
  "You may not write to this folder. Choose one of your own." \
  "このフォルダーには書き込めません。ご自分のフォルダーを選んでください。"
!insertmacro Text Removing "Removing the installed version…" "インストール済みのバージョンを削除しています…"
!insertmacro Text Copying "Copying the files. This takes a few minutes…" "ファイルをコピーしています。数分かかります…"
!insertmacro Text Study "Wordspread study" "Wordspread のスタディ"
