import pytest
from building import make_sample, tensor

from graphnet_core import SampleError
from graphnet_core.samples.sample import read_sample

F = "torch.nn.functional"


def kinds(body, *metas):
    return {a.name: a.kind for a in read_sample(make_sample("s", body, *metas)).arguments if a.kind != "plain"}


def test_use_shows_the_meaning_whatever_the_name():
    body = f"""
        a = centre
        x = F.batch_norm(x, a, running_var=spread)
        x = x + {F}.embedding(words, x)
        return (torch._C._nn.scaled_dot_product_attention(x, x, x, attn_mask=seen),)
    """
    metas = [*(tensor(name, 4) for name in ("x", "centre", "spread", "seen")), tensor("words", 4, dtype="int64")]
    assert kinds(body, *metas) == {
        "centre": "running_mean",
        "spread": "running_var",
        "seen": "mask",
        "words": "token_ids",
    }


def test_a_name_that_was_given_another_value_shows_nothing():
    assert kinds(f"a = m\na = x * 2\nreturn ({F}.batch_norm(x, a, a),)", tensor("x", 4), tensor("m", 4)) == {}


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("L_attention_mask_", "mask"),
        ("attnmask", "mask"),
        ("seqlength", "length"),
        ("L_input_lengths_", "length"),
        ("L_kwargs_input_ids_", "token_ids"),
        ("wavelength", None),
        ("running_total", None),
    ],
)
def test_otherwise_the_name_counts(name, kind):
    assert kinds(f"return ({name},)", tensor(name, 4)).get(name) == kind


def test_the_sample_has_the_last_word():
    metas = tensor("mask", 4, kind="plain"), tensor("x", 4, kind="length")
    assert kinds("return (mask + x,)", *metas) == {"x": "length"}
    assert kinds("return (x,)", tensor("x", 4, kind="activation")) == {}
    with pytest.raises(SampleError, match="Did you mean 'mask'"):
        kinds("return (x,)", tensor("x", 4, kind="masks"))
